package com.example.app

import android.util.Log
import androidx.appcompat.app.AppCompatActivity
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch

class CacheActivity : AppCompatActivity() {
    private val scope = CoroutineScope(Dispatchers.Main + Job())

    override fun onStart() {
        super.onStart()
        inBackground { Log.d("cache", "warm") }
        scope.launch { // expect: unscoped-coroutine
            launch { delay(60_000) }
            delay(60_000)
            finish()
        }
    }
}
