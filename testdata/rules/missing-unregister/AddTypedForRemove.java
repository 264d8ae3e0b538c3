package com.example.app;

import android.app.Activity;
import android.hardware.display.DisplayManager;

class MirrorActivity extends Activity implements DisplayManager.DisplayListener {
    private DisplayManager displays;

    @Override
    protected void onStart() {
        super.onStart();
        displays = getSystemService(DisplayManager.class);
        displays.registerDisplayListener(this, null); // expect: missing-unregister
    }

    @Override
    protected void onStop() {
        displays.registerDisplayListener(this, null); // expect: missing-unregister
        super.onStop();
    }

    @Override
    public void onDisplayAdded(int id) {}

    @Override
    public void onDisplayChanged(int id) {}

    @Override
    public void onDisplayRemoved(int id) {}
}
