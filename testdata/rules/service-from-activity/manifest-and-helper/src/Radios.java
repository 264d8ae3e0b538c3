package com.example.app;

import android.content.Context;
import android.net.ConnectivityManager;
import android.net.wifi.WifiManager;

class Radios {
    static ConnectivityManager network(Context context) {
        return (ConnectivityManager) context.getSystemService(Context.CONNECTIVITY_SERVICE); // expect: service-from-activity
    }

    static WifiManager wifi(Context context) {
        return (WifiManager) context.getSystemService(Context.WIFI_SERVICE);
    }
}
