package com.example.app;

import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;

class BrokenClose {
    int damaged(SQLiteDatabase db) {
        Cursor rows = db.rawQuery("SELECT 1", null);
        int count = rows.getCount();
        if (count > ) rows.close(;
        return count;
    }

    int whole(SQLiteDatabase db) {
        Cursor other = db.rawQuery("SELECT 2", null); // expect: unclosed-resource
        return other.getCount();
    }
}
