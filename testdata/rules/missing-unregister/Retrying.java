package com.example.app;

import android.app.Activity;
import android.content.BroadcastReceiver;
import android.content.IntentFilter;

class Retrying extends Activity {
    private BroadcastReceiver receiver;

    @Override
    protected void onStart() {
        registerReceiver(receiver, new IntentFilter()); // expect: missing-unregister
    }

    private void giveUp(int attempts) {
        unregisterReceiver(receiver);
        if (attempts > 0) {
            giveUp(attempts - 1);
        }
    }
}
