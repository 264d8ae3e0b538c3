package com.example.app;

import android.app.Activity;
import android.app.Application;
import java.lang.ref.WeakReference;

class ShopApp extends Application {
    private Activity front;
    private WeakReference<Activity> previous;

    void setFront(Activity activity) {
        previous = new WeakReference<>(activity);
        front = activity; // expect: singleton-context
    }
}

class AisleActivity extends Activity {
    @Override
    protected void onResume() {
        super.onResume();
        ((ShopApp) getApplication()).setFront(this);
    }
}
