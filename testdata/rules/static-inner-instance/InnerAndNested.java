package com.example.app;

import android.app.Activity;
import android.os.Bundle;
import android.util.Log;

class EditorActivity extends Activity {
    private static History history;
    private static Options options;
    private static Runnable onSave;
    private static Runnable onLog;
    private static Runnable onUndo;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        if (history == null) history = new History(); // expect: static-inner-instance
        options = new Options();
        onSave = this::finish; // expect: static-inner-instance
        onLog = () -> Log.d("editor", "saved");
        onUndo = () -> setTitle("Undone");
    }

    @Override
    protected void onDestroy() {
        onUndo = null;
        super.onDestroy();
    }

    class History {
        void restore() {
            recreate();
        }
    }

    static class Options {}
}
