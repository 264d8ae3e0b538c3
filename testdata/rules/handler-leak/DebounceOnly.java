package com.example.app;

import android.app.Activity;
import android.os.Handler;
import android.os.Looper;
import android.util.Log;

class SearchActivity extends Activity {
    private final Handler handler = new Handler(Looper.getMainLooper());
    private final Runnable search = () -> setTitle("Searching");
    private final Runnable hideHint = () -> setTitle("");

    void typed() {
        handler.removeCallbacks(search);
        handler.postDelayed(search, 3000); // expect: handler-leak
        handler.postDelayed(hideHint, 5000);
        handler.postDelayed(() -> setTitle("Typing"), 300);
        handler.post(() -> setTitle("Typed"));
        handler.postDelayed(() -> Log.d("search", "idle"), 60_000);
    }

    @Override
    protected void onDestroy() {
        handler.removeCallbacks(hideHint);
        super.onDestroy();
    }
}
