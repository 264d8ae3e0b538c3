package com.example.app;

import android.app.Activity;
import android.content.Context;
import android.net.wifi.WifiManager;

class RouterActivity extends Activity {
    WifiManager radio() {
        return (WifiManager) getSystemService(Context.WIFI_SERVICE);
    }
}
