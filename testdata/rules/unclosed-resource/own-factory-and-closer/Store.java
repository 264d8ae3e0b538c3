package com.example.app;

import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import java.io.Closeable;
import java.io.IOException;

class Store {
    private final SQLiteDatabase db;

    Store(SQLiteDatabase db) {
        this.db = db;
    }

    Cursor all() {
        return select("SELECT * FROM loan");
    }

    private Cursor select(String sql) {
        return db.rawQuery(sql, null);
    }

    static void finish(Closeable... handles) {
        for (Closeable handle : handles) {
            try {
                if (handle != null) handle.close();
            } catch (IOException ignored) {
            }
        }
    }

    static int size(Cursor rows) {
        return rows.getCount();
    }
}
