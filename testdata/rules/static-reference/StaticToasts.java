package com.example.app;

import android.app.Activity;
import android.content.Context;
import android.widget.Toast;

class Toasts {
    private static Toast last; // expect: static-reference
    private static Toast safe;

    static void show(Context context, String text) {
        last = Toast.makeText(context, text, Toast.LENGTH_SHORT);
        last.show();
    }

    static void showSafely(Context context, String text) {
        safe = Toast.makeText(context.getApplicationContext(), text, Toast.LENGTH_SHORT);
        safe.show();
    }
}

class PayActivity extends Activity {
    void paid() {
        Toasts.show(this, "Paid");
        Toasts.showSafely(this, "Thanks");
    }
}
