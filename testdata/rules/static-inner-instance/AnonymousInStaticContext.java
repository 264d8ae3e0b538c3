package com.example.app;

import android.app.Activity;
import android.util.Log;

class CrashActivity extends Activity {
    private static final Runnable REPORT = new Runnable() {
        @Override
        public void run() {
            Log.e("crash", "reported");
        }
    };
    private static Runnable retry;
    private static Runnable restart;

    static void prepare() {
        retry = new Runnable() {
            @Override
            public void run() {
                REPORT.run();
            }
        };
    }

    void arm() {
        restart = new Runnable() { // expect: static-inner-instance
            @Override
            public void run() {
                recreate();
            }
        };
    }
}
