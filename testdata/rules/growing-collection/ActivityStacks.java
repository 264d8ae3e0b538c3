package com.example.app;

import android.app.Activity;
import android.os.Bundle;
import android.view.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

class Stacks {
    static final List<Activity> OPENED = new ArrayList<>();
    static final List<Activity> ALIVE = new ArrayList<>();
    static final Set<Activity> WEAK = Collections.newSetFromMap(new WeakHashMap<>());
}

class TrackedActivity extends Activity {
    private final List<View> own = new ArrayList<>();

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        Stacks.OPENED.add(this); // expect: growing-collection
        Stacks.ALIVE.add(this);
        Stacks.WEAK.add(this);
        own.add(findViewById(R.id.title));
    }

    @Override
    protected void onDestroy() {
        Stacks.ALIVE.remove(this);
        super.onDestroy();
    }
}
