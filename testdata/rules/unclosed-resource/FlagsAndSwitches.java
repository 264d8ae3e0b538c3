package com.example.app;

import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

class FlagsAndSwitches {
    InputStream closedUnlessReturned(File file) throws IOException {
        InputStream in = new FileInputStream(file);
        boolean ready = false;
        try {
            in.skip(4);
            ready = true;
            return in;
        } finally {
            if (!ready) in.close();
        }
    }

    int sameCondition(SQLiteDatabase db, boolean wanted) {
        Cursor rows = null;
        if (wanted) rows = db.rawQuery("SELECT 1", null);
        int count = rows == null ? 0 : rows.getCount();
        if (wanted) rows.close();
        return count;
    }

    int oneCaseForgets(SQLiteDatabase db, int mode) {
        Cursor rows = db.rawQuery("SELECT 1", null); // expect: unclosed-resource
        switch (mode) {
            case 0:
            case 1:
                rows.close();
                return 0;
            case 2:
                return rows.getCount();
            default:
                rows.close();
                return -1;
        }
    }
}
