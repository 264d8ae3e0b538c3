package com.example.app;

import android.app.Activity;
import android.content.Context;
import android.os.Bundle;
import android.webkit.WebView;

class FormulaView extends WebView {
    FormulaView(Context context) {
        super(context);
    }
}

class LessonActivity extends Activity {
    private FormulaView formula;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        formula = new FormulaView(this); // expect: webview-not-destroyed
        setContentView(formula);
    }
}
