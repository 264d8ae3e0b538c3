package com.example.app;

import android.content.res.Resources;
import android.graphics.Bitmap;
import android.graphics.BitmapFactory;

class LargeData {
    private static final int SIDE = 1024;
    private static final byte[] FRAME = new byte[4 * SIDE * SIDE]; // expect: static-reference
    private static final int[] PIXELS = new int[512 * 512]; // expect: static-reference
    private static final byte[] CHUNK = new byte[64 * SIDE];
    private static final byte[] ALMOST = new byte[(1 << 20) - 1];
    private static Bitmap backdrop; // expect: static-reference
    private final byte[] own = new byte[4 * SIDE * SIDE];

    static void load(Resources resources) {
        backdrop = BitmapFactory.decodeResource(resources, R.drawable.backdrop);
    }
}
