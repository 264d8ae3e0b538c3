package com.example.app;

import android.content.ContentResolver;
import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import android.net.Uri;

class CursorPaths {
    String earlyReturn(SQLiteDatabase db) {
        Cursor rows = db.rawQuery("SELECT name FROM plant", null); // expect: unclosed-resource
        if (!rows.moveToFirst()) {
            return null;
        }
        String name = rows.getString(0);
        rows.close();
        return name;
    }

    String closedInFinally(SQLiteDatabase db) {
        Cursor rows = null;
        try {
            rows = db.rawQuery("SELECT name FROM plant", null);
            return rows.moveToFirst() ? rows.getString(0) : null;
        } finally {
            if (rows != null && !rows.isClosed()) rows.close();
        }
    }

    int overwritten(SQLiteDatabase db) {
        Cursor rows = db.rawQuery("SELECT id FROM plant", null); // expect: unclosed-resource
        int total = rows.getCount();
        rows = db.rawQuery("SELECT id FROM bed", null);
        total += rows.getCount();
        rows.close();
        return total;
    }

    int nullResult(ContentResolver resolver, Uri uri) {
        Cursor rows = resolver.query(uri, null, null, null, null);
        if (rows == null) return 0;
        int count = rows.getCount();
        rows.close();
        return count;
    }

    Cursor returned(SQLiteDatabase db) {
        Cursor rows = db.rawQuery("SELECT id FROM plant", null);
        rows.moveToFirst();
        return rows;
    }
}
