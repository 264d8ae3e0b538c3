package com.example.app

import android.app.Activity
import android.view.View

object Tooltips {
    private val anchors = mutableMapOf<String, View>()
    private val shown = mutableListOf<View>()

    fun anchor(key: String, view: View) {
        anchors[key] = view // expect: growing-collection
    }

    fun show(view: View) {
        shown += view
    }

    fun hide(view: View) {
        shown -= view
    }
}

class TourActivity : Activity() {
    private lateinit var next: View

    override fun onStart() {
        super.onStart()
        next = findViewById(R.id.next)
        Tooltips.anchor(intent.action.orEmpty(), next)
        Tooltips.show(next)
    }

    override fun onStop() {
        Tooltips.hide(next)
        super.onStop()
    }
}
