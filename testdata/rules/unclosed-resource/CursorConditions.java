package com.example.app;

import android.content.ContentResolver;
import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import android.net.Uri;
import android.util.Log;
import java.util.List;

class CursorConditions {
    long closedOnlyWithRows(ContentResolver resolver, Uri uri) {
        long id = -1;
        Cursor rows = resolver.query(uri, null, null, null, null); // expect: unclosed-resource
        if (rows != null && rows.moveToFirst()) {
            id = rows.getLong(0);
            rows.close();
        }
        return id;
    }

    void skippedByContinue(SQLiteDatabase db, List<String> tables) {
        for (String table : tables) {
            Cursor rows = db.query(table, null, null, null, null, null, null); // expect: unclosed-resource
            if (rows.getCount() == 0) continue;
            Log.d("tables", table);
            rows.close();
        }
    }

    int eitherQuery(SQLiteDatabase db, boolean all) {
        Cursor rows;
        if (all) {
            rows = db.rawQuery("SELECT id FROM seed", null);
        } else {
            rows = db.rawQuery("SELECT id FROM seed LIMIT 5", null);
        }
        int count = rows.getCount();
        rows.close();
        return count;
    }

    int throughAlias(SQLiteDatabase db) {
        Cursor first = db.rawQuery("SELECT id FROM seed", null);
        Cursor same = first;
        int count = first.getCount();
        same.close();
        return count;
    }
}
