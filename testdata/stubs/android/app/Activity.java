package android.app;

import android.content.Context;
import android.os.Bundle;
import android.view.View;

public class Activity extends Context {
    protected native void onCreate(Bundle state);
    protected native void onStart();
    protected native void onStop();
    protected native void onDestroy();
    public native void setTitle(CharSequence title);
    public native void finish();
    public native <T extends View> T findViewById(int id);
}
