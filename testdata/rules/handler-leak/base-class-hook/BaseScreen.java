package com.example.app;

import android.app.Activity;
import android.os.Handler;
import android.os.Looper;

public abstract class BaseScreen extends Activity {
    protected final Handler main = new Handler(Looper.getMainLooper());

    protected void tidyUp() {}

    @Override
    protected void onDestroy() {
        main.removeCallbacksAndMessages(null);
        tidyUp();
        super.onDestroy();
    }
}
