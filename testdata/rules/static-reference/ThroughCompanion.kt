package com.example.app

import android.app.Activity
import android.content.res.Resources
import android.graphics.Bitmap
import android.graphics.BitmapFactory

class ThroughCompanion : Activity() {
    override fun onStart() {
        Companion.shown = this
        Companion.last = this
    }

    override fun onStop() {
        Companion.shown = null
    }

    fun load(from: Resources) {
        icon = BitmapFactory.decodeResource(from, R.mipmap.launcher)
        cover = BitmapFactory.decodeResource(from, R.drawable.cover)
    }

    companion object {
        private var shown: Activity? = null
        private var last: Activity? = null // expect: static-reference
        private var icon: Bitmap? = null
        private var cover: Bitmap? = null // expect: static-reference
    }
}
