package com.example.app;

import android.app.Activity;
import android.os.Bundle;
import javax.inject.Inject;

class MailActivity extends Activity {
    @Inject Snackbars snackbars;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        snackbars.anchorTo(findViewById(R.id.compose));
    }
}
