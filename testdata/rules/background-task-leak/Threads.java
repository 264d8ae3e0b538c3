package com.example.app;

import android.app.Activity;
import android.os.SystemClock;
import android.util.Log;

class MeterActivity extends Activity {
    private Thread sampler;

    @Override
    protected void onStart() {
        super.onStart();
        new Thread(() -> { // expect: background-task-leak
            while (true) {
                SystemClock.sleep(1000);
                runOnUiThread(this::invalidateOptionsMenu);
            }
        }).start();
        new Thread(() -> Log.d("meter", "started")).start();
        sampler = new Thread(() -> {
            while (!Thread.interrupted()) runOnUiThread(this::invalidateOptionsMenu);
        });
        sampler.start();
    }

    @Override
    protected void onStop() {
        sampler.interrupt();
        super.onStop();
    }
}
