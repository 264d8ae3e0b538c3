package com.example.app

import android.app.Activity
import android.media.MediaPlayer
import android.os.Bundle

class BellActivity : Activity() {
    private var bell: MediaPlayer? = null

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        bell = MediaPlayer.create(this, R.raw.bell)
    }

    override fun onDestroy() {
        if (isFinishing && ) bell?..release(
        super.onDestroy()
    }
}
