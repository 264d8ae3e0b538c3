package com.example.app

import android.app.Activity
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.MainScope
import kotlinx.coroutines.cancel
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch

class RadarActivity : Activity(), CoroutineScope by MainScope() {
    override fun onStart() {
        super.onStart()
        launch { // expect: unscoped-coroutine
            while (true) {
                delay(1_000)
                invalidateOptionsMenu()
            }
        }
    }
}

abstract class ScopedActivity : Activity(), CoroutineScope by MainScope() {
    override fun onDestroy() {
        cancel()
        super.onDestroy()
    }
}

class SonarActivity : ScopedActivity() {
    override fun onStart() {
        super.onStart()
        launch {
            while (true) {
                delay(1_000)
                invalidateOptionsMenu()
            }
        }
    }
}
