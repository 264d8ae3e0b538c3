package com.example.app;

import android.app.Activity;
import android.content.Context;
import android.os.Bundle;
import android.view.ContextThemeWrapper;

class Tracker {
    private Context context;

    private static class Holder {
        static final Tracker INSTANCE = new Tracker();
    }

    static Tracker get() {
        return Holder.INSTANCE;
    }

    void start(Context context) {
        this.context = context; // expect: singleton-context
    }
}

enum Theme {
    INSTANCE;

    private Context themed;
    private int accent;

    void load(Context context) {
        themed = new ContextThemeWrapper(context, R.style.Dark); // expect: singleton-context
        accent = context.getColor(R.color.accent);
    }
}

class StartActivity extends Activity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        Tracker.get().start(this);
        Theme.INSTANCE.load(this);
    }
}
