package com.example.app;

import android.app.Activity;
import android.content.Context;
import android.os.Bundle;
import android.view.View;
import android.widget.TextView;
import java.lang.ref.WeakReference;

class LobbyActivity extends Activity {
    static LobbyActivity current; // expect: static-reference
    private static TextView banner; // expect: static-reference
    private static Context app;
    private static WeakReference<Activity> weak;
    private static String lastTitle;
    private static View cleared;
    private static Activity neverGiven;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        current = this;
        banner = findViewById(R.id.banner);
        app = getApplicationContext();
        weak = new WeakReference<>(this);
        lastTitle = getTitle().toString();
        cleared = findViewById(R.id.footer);
    }

    @Override
    protected void onDestroy() {
        cleared = null;
        super.onDestroy();
    }
}
