package com.example.app;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.widget.ImageView;

class Measured {
    int width(String path) {
        Bitmap photo = BitmapFactory.decodeFile(path); // expect: unrecycled-bitmap
        return photo.getWidth();
    }

    int height(String path) {
        Bitmap photo = BitmapFactory.decodeFile(path);
        int height = photo.getHeight();
        photo.recycle();
        return height;
    }

    Bitmap load(String path) {
        return BitmapFactory.decodeFile(path);
    }

    void show(ImageView frame, String path) {
        frame.setImageBitmap(BitmapFactory.decodeFile(path));
    }
}
