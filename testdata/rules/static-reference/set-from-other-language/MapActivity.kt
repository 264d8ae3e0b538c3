package com.example.app

import android.app.Activity
import android.app.Dialog

class MapActivity : Activity() {
    override fun onResume() {
        super.onResume()
        Current.screen = this
        Current.base = application
        Current.prompt = Dialog(this)
    }

    override fun onPause() {
        Current.prompt = null
        super.onPause()
    }
}
