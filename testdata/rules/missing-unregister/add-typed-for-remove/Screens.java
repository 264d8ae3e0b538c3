package com.example.app;

import android.app.Activity;

class ListActivity extends Activity implements Downloads.Watcher {
    @Override
    protected void onStart() {
        super.onStart();
        Downloads.get().watch(this);
    }

    @Override
    protected void onStop() {
        Downloads.get().forget(this);
        super.onStop();
    }

    @Override
    public void onProgress(int percent) {}
}

class DetailActivity extends Activity {
    @Override
    protected void onStart() {
        super.onStart();
        Downloads.get().watch(this::show); // expect: missing-unregister
    }

    @Override
    protected void onStop() {
        Downloads.get().forget(this::show);
        super.onStop();
    }

    private void show(int percent) {}
}
