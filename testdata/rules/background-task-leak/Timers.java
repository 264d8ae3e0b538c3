package com.example.app;

import android.app.Activity;
import java.util.Timer;
import java.util.TimerTask;

class BoardActivity extends Activity {
    private final Timer kept = new Timer();

    @Override
    protected void onStart() {
        super.onStart();
        new Timer().scheduleAtFixedRate(new Refresh(), 0, 5000); // expect: background-task-leak
        new Timer().schedule(new Refresh(), 300);
        kept.schedule(new Refresh(), 0, 5000);
    }

    @Override
    protected void onStop() {
        kept.cancel();
        super.onStop();
    }

    private class Refresh extends TimerTask {
        @Override
        public void run() {
            invalidateOptionsMenu();
        }
    }
}
