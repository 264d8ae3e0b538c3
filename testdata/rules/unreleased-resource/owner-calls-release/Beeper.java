package com.example.app;

import android.content.Context;
import android.media.MediaPlayer;

class Beeper {
    private final MediaPlayer player;

    Beeper(Context context) {
        player = MediaPlayer.create(context, R.raw.beep);
    }

    void beep() {
        player.start();
    }

    void shutDown() {
        player.release();
    }
}
