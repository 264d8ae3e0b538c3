package com.example.app;

import android.app.Activity;
import android.media.MediaPlayer;
import android.media.SoundPool;
import android.os.Bundle;
import android.speech.tts.TextToSpeech;

class NarratorActivity extends Activity {
    private TextToSpeech voice;
    private MediaPlayer music;
    private SoundPool effects;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        voice = new TextToSpeech(this, null); // expect: unreleased-resource
        music = MediaPlayer.create(this, R.raw.theme); // expect: unreleased-resource
        effects = new SoundPool.Builder().setMaxStreams(2).build();
    }

    @Override
    protected void onDestroy() {
        voice.stop();
        music.stop();
        music = null;
        silence();
        super.onDestroy();
    }

    private void silence() {
        if (effects != null) {
            effects.release();
            effects = null;
        }
    }
}
