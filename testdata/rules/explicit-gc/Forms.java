package com.example.app;

import android.util.Log;
import static java.lang.System.gc;

class Forms {
    void trim() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.freeMemory() < 1024) runtime.gc(); // expect: explicit-gc
        gc(); // expect: explicit-gc
        Log.d("memory", "System.gc()");
        // System.gc();
    }
}
