package android.app;

import android.content.Context;

public abstract class Service extends Context {
    public native void onCreate();
    public native void onDestroy();
}
