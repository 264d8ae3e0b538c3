package com.example.app

import android.os.Handler
import android.os.Looper

class OfferScreen : BaseScreen() {
    private val tidied = Handler(Looper.getMainLooper())
    private val forgotten = Handler(Looper.getMainLooper())

    override fun onStart() {
        super.onStart()
        main.postDelayed({ finish() }, 60_000)
        tidied.postDelayed({ finish() }, 60_000)
        forgotten.postDelayed({ finish() }, 60_000) // expect: handler-leak
    }

    override fun tidyUp() = tidied.removeCallbacksAndMessages(null)
}
