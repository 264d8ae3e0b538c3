package com.example.app;

import android.app.Activity;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import androidx.core.content.ContextCompat;
import androidx.localbroadcastmanager.content.LocalBroadcastManager;

class ChargerActivity extends Activity {
    private final BroadcastReceiver plugged = new Refresh();
    private final BroadcastReceiver unplugged = new Refresh();
    private final BroadcastReceiver synced = new Refresh();

    @Override
    protected void onStart() {
        super.onStart();
        registerReceiver(plugged, new IntentFilter(Intent.ACTION_POWER_CONNECTED));
        ContextCompat.registerReceiver(this, unplugged, new IntentFilter("off"), ContextCompat.RECEIVER_EXPORTED); // expect: missing-unregister
        LocalBroadcastManager.getInstance(this).registerReceiver(synced, new IntentFilter("synced"));
    }

    @Override
    protected void onStop() {
        try {
            unregisterReceiver(plugged);
        } catch (IllegalArgumentException ignored) {
        }
        LocalBroadcastManager.getInstance(this).unregisterReceiver(synced);
        super.onStop();
    }

    private class Refresh extends BroadcastReceiver {
        @Override
        public void onReceive(Context context, Intent intent) {
            invalidateOptionsMenu();
        }
    }
}
