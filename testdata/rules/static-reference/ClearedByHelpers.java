package com.example.app;

import android.app.Activity;
import android.view.View;

class Spinner {
    private static View shown;
    private static View stuck; // expect: static-reference

    static void show(Activity activity) {
        shown = new View(activity);
        stuck = new View(activity);
    }

    static void hide() {
        shown = null;
    }
}

class UploadActivity extends Activity {
    @Override
    protected void onStart() {
        super.onStart();
        Spinner.show(this);
    }

    @Override
    protected void onStop() {
        Spinner.hide();
        super.onStop();
    }
}
