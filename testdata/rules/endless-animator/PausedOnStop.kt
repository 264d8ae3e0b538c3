package com.example.app

import android.animation.ValueAnimator
import android.app.Activity

class PausedOnStop : Activity() {
    private val glow = ValueAnimator.ofFloat(0f, 1f)
    private val spin = ValueAnimator.ofFloat(0f, 360f) // expect: endless-animator

    override fun onStart() {
        glow.repeatCount = ValueAnimator.INFINITE
        spin.repeatCount = ValueAnimator.INFINITE
        glow.start()
        spin.start()
    }

    override fun onStop() {
        glow.pause()
    }
}
