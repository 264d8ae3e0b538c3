package com.example.app;

import android.app.Activity;
import android.os.Handler;
import android.os.Looper;
import java.util.concurrent.TimeUnit;

class SlideActivity extends Activity {
    private static final long PAUSE = TimeUnit.SECONDS.toMillis(8);
    private static final int BLINK = 2 * 100;
    private final Handler handler = new Handler(Looper.getMainLooper());

    @Override
    protected void onStart() {
        super.onStart();
        handler.postDelayed(this::advance, PAUSE); // expect: handler-leak
        handler.postDelayed(this::advance, BLINK);
    }

    @Override
    protected void onStop() {
        handler.removeCallbacks(this::advance);
        super.onStop();
    }

    private void advance() {}
}
