package com.example.app

import android.content.Context
import android.view.View

class CursorView(context: Context) : View(context) {
    private val blink = object : Runnable {
        override fun run() {
            invalidate()
            postDelayed(this, 500) // expect: handler-leak
        }
    }

    override fun onAttachedToWindow() {
        super.onAttachedToWindow()
        post(blink)
    }
}

class TickerView(context: Context) : View(context) {
    private val scroll = object : Runnable {
        override fun run() {
            invalidate()
            postDelayed(this, 16)
        }
    }

    override fun onAttachedToWindow() {
        super.onAttachedToWindow()
        post(scroll)
    }

    override fun onDetachedFromWindow() {
        removeCallbacks(scroll)
        super.onDetachedFromWindow()
    }
}
