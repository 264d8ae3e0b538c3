package com.example.trails.data;

import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;

import java.util.List;

public final class TrailStore {
    private final SQLiteDatabase database;

    public TrailStore(SQLiteDatabase database) {
        this.database = database;
    }

    public int lengthOf(String trail) {
        Cursor cursor = database.rawQuery("SELECT metres FROM trails WHERE name = ?", new String[] {trail});
        if (!cursor.moveToFirst()) {
            return 0;
        }
        int metres = cursor.getInt(0);
        cursor.close();
        return metres;
    }

    public String toCsv(List<String> trails) {
        String csv = "";
        for (String trail : trails) {
            csv += trail + "," + lengthOf(trail) + "\n";
        }
        return csv;
    }
}
