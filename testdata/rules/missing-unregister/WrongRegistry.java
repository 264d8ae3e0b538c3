package com.example.app;

import android.app.Activity;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import androidx.localbroadcastmanager.content.LocalBroadcastManager;

class BasketActivity extends Activity {
    private final BroadcastReceiver changed = new BroadcastReceiver() {
        @Override
        public void onReceive(Context context, Intent intent) {
            setTitle("Changed");
        }
    };

    @Override
    protected void onResume() {
        super.onResume();
        LocalBroadcastManager.getInstance(this).registerReceiver(changed, new IntentFilter("basket")); // expect: missing-unregister
    }

    @Override
    protected void onPause() {
        unregisterReceiver(changed);
        super.onPause();
    }
}
