package com.example.app;

import android.content.Context;
import android.view.View;

class Snackbars {
    private final Context context;
    private View anchor;

    Snackbars(Context context) {
        this.context = context;
    }

    void anchorTo(View view) {
        anchor = view; // expect: singleton-context
    }
}
