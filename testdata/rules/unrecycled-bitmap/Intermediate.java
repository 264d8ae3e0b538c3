package com.example.app;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;

class Intermediate {
    Bitmap thumbnail(String path) {
        Bitmap full = BitmapFactory.decodeFile(path); // expect: unrecycled-bitmap
        return Bitmap.createScaledBitmap(full, 96, 96, true);
    }

    Bitmap thumbnailRecycled(String path) {
        Bitmap full = BitmapFactory.decodeFile(path);
        Bitmap small = Bitmap.createScaledBitmap(full, 96, 96, true);
        if (small != full) full.recycle();
        return small;
    }

    int boundsOnly(String path) {
        BitmapFactory.Options options = new BitmapFactory.Options();
        options.inJustDecodeBounds = true;
        BitmapFactory.decodeFile(path, options);
        return options.outWidth;
    }
}
