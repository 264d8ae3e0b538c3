package android.content;

import android.content.res.TypedArray;

public abstract class Context {
    public static final String WIFI_SERVICE = "wifi";
    public native Context getApplicationContext();
    public native Object getSystemService(String name);
    public native TypedArray obtainStyledAttributes(int[] attrs);
    public native Intent registerReceiver(BroadcastReceiver receiver, IntentFilter filter);
    public native void unregisterReceiver(BroadcastReceiver receiver);
}
