package com.example.app;

import android.app.Activity;
import android.util.SparseArray;
import android.view.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

class Widgets {
    private static final SparseArray<View> BY_ID = new SparseArray<>();
    private static final Map<String, List<View>> BY_GROUP = new HashMap<>();
    private static final List<View> VISIBLE = new ArrayList<>();

    static void track(View view, String group) {
        BY_ID.put(view.getId(), view); // expect: growing-collection
        BY_GROUP.computeIfAbsent(group, key -> new ArrayList<>()).add(view); // expect: growing-collection
        VISIBLE.add(view);
    }

    static void prune() {
        for (Iterator<View> each = VISIBLE.iterator(); each.hasNext(); ) {
            if (!each.next().isAttachedToWindow()) each.remove();
        }
    }
}

class PanelActivity extends Activity {
    @Override
    protected void onStart() {
        super.onStart();
        Widgets.track(findViewById(R.id.panel), "panels");
    }

    @Override
    protected void onDestroy() {
        Widgets.prune();
        super.onDestroy();
    }
}
