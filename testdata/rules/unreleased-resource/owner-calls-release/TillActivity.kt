package com.example.app

import android.media.MediaPlayer
import android.os.Bundle
import android.speech.tts.TextToSpeech
import androidx.appcompat.app.AppCompatActivity
import androidx.lifecycle.DefaultLifecycleObserver
import androidx.lifecycle.LifecycleOwner

class TillActivity : AppCompatActivity() {
    private lateinit var beeper: Beeper
    private var voice: TextToSpeech? = null
    private var jingle: MediaPlayer? = null

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        beeper = Beeper(this)
        voice = TextToSpeech(this, null)
        jingle = MediaPlayer.create(this, R.raw.jingle) // expect: unreleased-resource
        lifecycle.addObserver(object : DefaultLifecycleObserver {
            override fun onDestroy(owner: LifecycleOwner) {
                voice?.shutdown()
            }
        })
    }

    override fun onDestroy() {
        beeper.shutDown()
        super.onDestroy()
    }
}
