package com.example.app

import android.app.Activity
import android.app.Service
import android.content.Intent
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.GlobalScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch

class LatestJob {
    private var current: Job? = null

    operator fun plusAssign(next: Job) {
        current?.cancel()
        current = next
    }

    fun cancel() {
        current?.cancel()
    }
}

class ClockActivity : Activity() {
    private val ticking = LatestJob()
    private val blinking = LatestJob()

    override fun onStart() {
        ticking += GlobalScope.launch { while (true) { delay(1000); setTitle("tick") } }
        blinking += GlobalScope.launch { while (true) { delay(500); setTitle("blink") } } // expect: unscoped-coroutine
    }

    override fun onStop() {
        ticking.cancel()
    }
}

class BackupService : Service() {
    override fun onStartCommand(intent: Intent?, flags: Int, id: Int): Int {
        CoroutineScope(Dispatchers.IO).launch {
            getFilesDir().list()
            stopSelf()
        }
        return START_NOT_STICKY
    }
}

class Stopper(private val scope: CoroutineScope)

class PulseActivity : Activity() {
    fun pulse(): Stopper {
        val scope = CoroutineScope(Dispatchers.Main)
        scope.launch { while (true) { delay(500); setTitle("pulse") } }
        return Stopper(scope)
    }
}
