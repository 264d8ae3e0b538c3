package com.example.app

import android.content.Context
import android.view.View
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.MainScope
import kotlinx.coroutines.cancel
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.launch

class LevelView(context: Context, private val levels: Flow<Float>) : View(context) {
    private val scope get() = CoroutineScope(Dispatchers.Main)

    override fun onAttachedToWindow() {
        super.onAttachedToWindow()
        scope.launch { levels.collect { alpha = it } } // expect: unscoped-coroutine
    }

    override fun onDetachedFromWindow() {
        scope.cancel()
        super.onDetachedFromWindow()
    }
}

class PeakView(context: Context, private val levels: Flow<Float>) : View(context) {
    private val scope = MainScope()

    override fun onAttachedToWindow() {
        super.onAttachedToWindow()
        scope.launch { levels.collect { alpha = it } }
    }

    override fun onDetachedFromWindow() {
        scope.cancel()
        super.onDetachedFromWindow()
    }
}
