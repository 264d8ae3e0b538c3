package com.example.app;

import android.app.Service;
import android.view.View;
import android.view.WindowManager;
import android.widget.ImageView;

abstract class BubbleService extends Service {
    private WindowManager windows;
    private View bubble;
    private View bin;

    @Override
    public void onCreate() {
        super.onCreate();
        windows = (WindowManager) getSystemService(WINDOW_SERVICE);
        bubble = new ImageView(this);
        bin = new ImageView(this);
        windows.addView(bubble, new WindowManager.LayoutParams());
        windows.addView(bin, new WindowManager.LayoutParams()); // expect: undismissed-dialog
    }

    @Override
    public void onDestroy() {
        windows.removeViewImmediate(bubble);
        super.onDestroy();
    }
}
