package com.example.app;

import android.graphics.Rect;
import android.util.Log;
import android.view.View;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

class Escapes {
    private Rect last;

    int scratch(List<View> views) {
        int area = 0;
        for (View view : views) {
            Rect bounds = new Rect(); // expect: alloc-in-loop
            view.getHitRect(bounds);
            area += bounds.width() * bounds.height();
        }
        return area;
    }

    void kept(List<View> views, Map<View, Rect> all, Rect[] slots) {
        for (int i = 0; i < slots.length; i++) {
            slots[i] = new Rect();
            last = new Rect();
            Rect bounds = new Rect();
            all.put(views.get(i), bounds);
        }
    }

    void rejects(List<String> names) {
        for (String name : names) {
            if (name.isEmpty()) throw new IllegalArgumentException("empty name");
        }
    }

    void header(String text) {
        for (String part : Pattern.compile(",").split(text)) {
            Log.d("part", part);
        }
    }
}
