package com.example.app

import android.app.Activity
import kotlinx.coroutines.MainScope
import kotlinx.coroutines.launch

class ShortHops : Activity() {
    fun onSignedOut() {
        MainScope().launch { redraw() }
        MainScope().launch { reload() } // expect: unscoped-coroutine
    }

    private fun redraw() = setTitle("signed out")

    private suspend fun reload() = setTitle("loading")
}
