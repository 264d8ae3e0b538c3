package com.example.app;

import android.app.Activity;
import android.os.Bundle;
import android.webkit.WebView;

class IsolatedActivity extends Activity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(new WebView(this));
    }
}

class SharedActivity extends Activity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(new WebView(this)); // expect: webview-not-destroyed
    }
}
