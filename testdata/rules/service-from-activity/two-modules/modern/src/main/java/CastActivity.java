package com.example.app;

import android.app.Activity;
import android.net.wifi.WifiManager;

class CastActivity extends Activity {
    WifiManager radio() {
        return (WifiManager) getSystemService(WIFI_SERVICE);
    }
}
