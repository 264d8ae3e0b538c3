package com.example.app

import android.app.Activity
import android.util.Log
import java.util.concurrent.Executors
import java.util.concurrent.ScheduledExecutorService
import java.util.concurrent.ScheduledFuture
import java.util.concurrent.TimeUnit

object Pools {
    val scheduler: ScheduledExecutorService = Executors.newScheduledThreadPool(1)
}

class StockActivity : Activity() {
    private var poll: ScheduledFuture<*>? = null

    override fun onResume() {
        super.onResume()
        poll = Pools.scheduler.scheduleAtFixedRate({ invalidateOptionsMenu() }, 0, 5, TimeUnit.SECONDS)
        Pools.scheduler.scheduleWithFixedDelay({ recreate() }, 1, 1, TimeUnit.HOURS) // expect: background-task-leak
        Pools.scheduler.schedule({ Log.d("stock", "late") }, 1, TimeUnit.HOURS)
    }

    override fun onPause() {
        poll?.cancel(false)
        super.onPause()
    }
}
