package com.example.app;

import android.graphics.Bitmap;
import android.util.LruCache;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

class BitmapCaches {
    private static final Map<String, Bitmap> ALL = new HashMap<>();
    private static final LruCache<String, Bitmap> RECENT = new LruCache<>(20);
    private static final Map<String, Integer> CODES = new HashMap<>();
    private static final Map<String, Bitmap> ELDEST = new LinkedHashMap<String, Bitmap>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, Bitmap> eldest) {
            return size() > 20;
        }
    };

    static {
        CODES.put("png", 1);
        CODES.put("jpg", 2);
    }

    static void keep(String url, Bitmap picture) {
        ALL.put(url, picture); // expect: growing-collection
        RECENT.put(url, picture);
        ELDEST.put(url, picture);
    }
}
