package com.example.app;

import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;

class Relay extends BroadcastReceiver {
    private final Runnable action;

    Relay(Runnable action) {
        this.action = action;
    }

    void register(Context context) {
        context.registerReceiver(this, new IntentFilter());
    }

    void unregister(Context context) {
        context.unregisterReceiver(this);
    }

    @Override
    public void onReceive(Context context, Intent intent) {
        action.run();
    }
}
