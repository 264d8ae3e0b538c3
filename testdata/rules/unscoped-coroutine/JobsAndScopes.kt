package com.example.app

import android.app.Service
import android.content.Intent
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.GlobalScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.cancelChildren
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch

abstract class BeaconService : Service() {
    private val job = SupervisorJob()
    private val cancelled = CoroutineScope(Dispatchers.IO + job)
    private val emptied = CoroutineScope(Dispatchers.IO)
    private val forgotten = CoroutineScope(SupervisorJob() + Dispatchers.IO)
    private var single: Job? = null

    override fun onCreate() {
        super.onCreate()
        cancelled.launch { advertise() }
        emptied.launch { advertise() }
        forgotten.launch { advertise() } // expect: unscoped-coroutine
        single = GlobalScope.launch { advertise() }
    }

    private suspend fun advertise() {
        while (true) {
            sendBroadcast(Intent("beacon"))
            delay(1_000)
        }
    }

    override fun onDestroy() {
        job.cancel()
        emptied.coroutineContext.cancelChildren()
        single?.cancel()
        super.onDestroy()
    }
}
