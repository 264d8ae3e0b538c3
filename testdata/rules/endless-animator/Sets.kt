package com.example.app

import android.animation.AnimatorSet
import android.animation.ObjectAnimator
import android.animation.ValueAnimator
import android.content.Context
import android.view.View

class RippleView(context: Context) : View(context) {
    private val ripple = AnimatorSet()

    override fun onAttachedToWindow() {
        super.onAttachedToWindow()
        val grow = ObjectAnimator.ofFloat(this, "scaleX", 1f, 2f)
        grow.repeatCount = ValueAnimator.INFINITE
        ripple.playTogether(grow)
        ripple.start()
    }

    override fun onDetachedFromWindow() {
        ripple.cancel()
        super.onDetachedFromWindow()
    }
}

class WaveView(context: Context) : View(context) {
    private val wave = AnimatorSet()

    override fun onAttachedToWindow() {
        super.onAttachedToWindow()
        val grow = ObjectAnimator.ofFloat(this, "scaleY", 1f, 2f) // expect: endless-animator
        grow.repeatCount = ValueAnimator.INFINITE
        wave.playTogether(grow)
        wave.start()
    }
}
