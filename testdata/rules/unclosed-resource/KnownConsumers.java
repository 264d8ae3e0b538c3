package com.example.app;

import android.app.Activity;
import android.content.Context;
import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.net.Uri;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;

class KnownConsumers {
    Bitmap decoded(Context context, Uri uri) throws IOException {
        return BitmapFactory.decodeStream(context.getContentResolver().openInputStream(uri)); // expect: unclosed-resource
    }

    void compressed(Bitmap photo, File file) throws IOException {
        FileOutputStream out = new FileOutputStream(file); // expect: unclosed-resource
        photo.compress(Bitmap.CompressFormat.JPEG, 90, out);
        out.flush();
    }

    int closedQuietly(Context context) throws IOException {
        InputStream in = context.getResources().openRawResource(R.raw.seed);
        try {
            return in.read();
        } finally {
            IOUtils.closeQuietly(in);
        }
    }

    void givenToAnAdapter(SQLiteDatabase db, android.widget.CursorAdapter adapter) {
        adapter.changeCursor(db.rawQuery("SELECT _id FROM seed", null));
    }

    void managed(Activity activity, SQLiteDatabase db) {
        Cursor rows = db.rawQuery("SELECT _id FROM seed", null);
        activity.startManagingCursor(rows);
    }
}
