package com.example.app;

import android.app.Activity;

class Scanner {
    static final Scanner SHARED = new Scanner();
    private Runnable listener;

    void setListener(Runnable listener) {
        this.listener = listener;
    }
}

class TicketActivity extends Activity {
    private static Runnable pending;

    @Override
    protected void onResume() {
        super.onResume();
        Scanner.SHARED.setListener(() -> setTitle("Scanned"));
        pending = () -> setTitle("Waiting"); // expect: static-inner-instance
    }

    @Override
    protected void onPause() {
        Scanner.SHARED.setListener(null);
        super.onPause();
    }
}
