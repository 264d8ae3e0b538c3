package com.example.app

import android.content.Context
import android.speech.tts.TextToSpeech
import java.io.File
import java.io.IOException

class OneDefect(private val context: Context) {
    fun either(name: String, isAsset: Boolean): Int {
        val input = if (isAsset) {
            context.assets.open(name) // expect: unclosed-resource
        } else {
            File(name).inputStream()
        }
        return input.read()
    }

    fun padding(styles: IntArray): Int {
        try {
            val values = context.obtainStyledAttributes(styles)
            val padding = values.getDimensionPixelSize(0, 0)
            values.recycle()
            return padding
        } catch (failure: IOException) {
            return 0
        }
    }

    fun probe() {
        var speech: TextToSpeech? = null
        val whenReady = TextToSpeech.OnInitListener { speech?.shutdown() }
        speech = TextToSpeech(context, whenReady)
    }
}
