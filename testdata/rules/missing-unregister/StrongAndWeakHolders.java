package com.example.app;

import android.app.Activity;
import android.content.SharedPreferences;
import android.database.ContentObserver;
import android.location.Location;
import android.location.LocationListener;
import android.location.LocationManager;
import android.net.Uri;
import android.os.Bundle;

class WalkActivity extends Activity implements LocationListener, SharedPreferences.OnSharedPreferenceChangeListener {
    private final ContentObserver photos = new ContentObserver(null) {
        @Override
        public void onChange(boolean self) {
            recreate();
        }
    };

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        getSharedPreferences("walk", MODE_PRIVATE).registerOnSharedPreferenceChangeListener(this);
        getSystemService(LocationManager.class).requestLocationUpdates("gps", 1000L, 5f, this); // expect: missing-unregister
        getContentResolver().registerContentObserver(Uri.EMPTY, true, photos); // expect: missing-unregister
        findViewById(R.id.map).getViewTreeObserver().addOnGlobalLayoutListener(() -> setTitle("Map"));
        findViewById(R.id.map).setOnClickListener(view -> finish());
        findViewById(R.id.map).addOnLayoutChangeListener((v, a, b, c, d, e, f, g, h) -> setTitle("Moved"));
    }

    @Override
    public void onLocationChanged(Location where) {}

    @Override
    public void onSharedPreferenceChanged(SharedPreferences preferences, String key) {}
}
