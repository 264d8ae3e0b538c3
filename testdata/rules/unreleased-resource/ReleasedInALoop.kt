package com.example.app

import android.app.Activity
import android.media.MediaPlayer
import android.os.Bundle

private fun MediaPlayer?.discard() {
    runCatching { this?.release() }
}

class DrumActivity : Activity() {
    private lateinit var kick: MediaPlayer
    private lateinit var snare: MediaPlayer
    private lateinit var cymbal: MediaPlayer
    private var bell: MediaPlayer? = null

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        kick = MediaPlayer.create(this, R.raw.kick)
        snare = MediaPlayer.create(this, R.raw.snare)
        cymbal = MediaPlayer.create(this, R.raw.cymbal) // expect: unreleased-resource
        bell = MediaPlayer.create(this, R.raw.bell)
    }

    override fun onDestroy() {
        listOf(kick, snare).forEach { it.release() }
        bell.discard()
        super.onDestroy()
    }
}
