package com.example.app;

import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import android.util.Log;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

class ExceptionPaths {
    void closedInTry(File file, byte[] bytes) {
        try {
            FileOutputStream out = new FileOutputStream(file); // expect: unclosed-resource
            out.write(bytes);
            out.close();
        } catch (IOException e) {
            Log.w("save", e);
        }
    }

    int explicitThrow(SQLiteDatabase db) {
        Cursor rows = db.rawQuery("SELECT id FROM bed", null); // expect: unclosed-resource
        int count = rows.getCount();
        if (count > 1) throw new IllegalStateException("duplicate");
        rows.close();
        return count;
    }

    void withResources(File file, byte[] bytes) throws IOException {
        try (OutputStream out = new BufferedOutputStream(new FileOutputStream(file))) {
            out.write(bytes);
        }
    }

    int namedResource(File file) throws IOException {
        InputStream in = new FileInputStream(file);
        try (in) {
            return in.read();
        }
    }

    int nestedFinally(File file) {
        InputStream in = null;
        try {
            in = new FileInputStream(file);
            return in.read();
        } catch (IOException e) {
            return -1;
        } finally {
            try {
                if (in != null) in.close();
            } catch (IOException ignored) {
            }
        }
    }
}
