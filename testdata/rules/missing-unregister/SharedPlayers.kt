package com.example.app

import android.os.Bundle
import androidx.appcompat.app.AppCompatActivity
import androidx.media3.common.Player
import androidx.media3.exoplayer.ExoPlayer

object Playback {
    lateinit var player: ExoPlayer
}

class NowPlayingActivity : AppCompatActivity(), Player.Listener {
    private lateinit var own: ExoPlayer

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        Playback.player.addListener(this) // expect: missing-unregister
        own = ExoPlayer.Builder(this).build()
        own.addListener(this)
    }

    override fun onDestroy() {
        own.release()
        super.onDestroy()
    }
}
