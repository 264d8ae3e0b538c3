package com.example.app;

import android.app.Activity;
import android.app.AlertDialog;
import android.app.ProgressDialog;

class RestoreActivity extends Activity {
    private ProgressDialog waiting;
    private AlertDialog question;

    void restore() {
        waiting = ProgressDialog.show(this, "Restoring", "Please wait"); // expect: undismissed-dialog
    }

    void restored() {
        waiting.dismiss();
        new AlertDialog.Builder(this).setMessage("Done").setPositiveButton("OK", null).show();
    }

    void ask() {
        question = new AlertDialog.Builder(this).setMessage("Restore?").create();
        question.show();
    }

    @Override
    protected void onDestroy() {
        if (question != null && question.isShowing()) question.dismiss();
        super.onDestroy();
    }
}
