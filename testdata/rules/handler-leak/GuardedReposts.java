package com.example.app;

import android.app.Activity;
import android.os.Handler;

class GuardedReposts extends Activity {
    private final Handler handler = new Handler();
    private boolean paused;
    private int ticks;

    private final Runnable asks = new Runnable() {
        @Override
        public void run() {
            if (isFinishing()) {
                return;
            }
            handler.postDelayed(this, 500);
        }
    };

    private final Runnable flagged = new Runnable() {
        @Override
        public void run() {
            if (!paused) {
                handler.postDelayed(this, 500);
            }
        }
    };

    private final Runnable counts = new Runnable() {
        @Override
        public void run() {
            if (ticks >= 0) {
                handler.postDelayed(this, 500); // expect: handler-leak
            }
        }
    };

    @Override
    protected void onPause() {
        paused = true;
    }
}
