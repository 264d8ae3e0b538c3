package com.example.app;

import android.app.Activity;
import android.os.Bundle;

class FeedActivity extends Activity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        Events.listen(() -> setTitle("New posts"));
    }
}
