package com.example.app;

import android.app.Activity;
import android.content.IntentFilter;

class RelayActivity extends Activity {
    private final Relay wrapped = new Relay(this::finish);
    private final Relay plain = new Relay(this::finish);

    @Override
    protected void onStart() {
        wrapped.register(this);
        registerReceiver(plain, new IntentFilter());
    }

    @Override
    protected void onStop() {
        unregisterReceiver(wrapped);
        plain.unregister(this);
    }
}
