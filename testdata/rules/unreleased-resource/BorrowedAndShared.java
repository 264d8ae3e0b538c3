package com.example.app;

import android.app.Activity;
import android.media.MediaPlayer;
import android.util.Log;
import androidx.media3.exoplayer.ExoPlayer;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.inject.Inject;

class Workers {
    static final ExecutorService SHARED = Executors.newFixedThreadPool(4);
}

class ClipActivity extends Activity {
    private final ExecutorService borrowed = Workers.SHARED;
    @Inject ExoPlayer injected;
    private MediaPlayer own;

    @Override
    protected void onStart() {
        super.onStart();
        borrowed.execute(() -> Log.d("clip", "started"));
        injected.play();
        own = makePlayer(); // expect: unreleased-resource
    }

    private MediaPlayer makePlayer() {
        return MediaPlayer.create(this, R.raw.clip);
    }
}
