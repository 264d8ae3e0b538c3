package com.example.app

import android.app.Activity
import android.os.CountDownTimer
import android.util.Log
import java.util.Timer
import kotlin.concurrent.fixedRateTimer
import kotlin.concurrent.schedule
import kotlin.concurrent.thread

class DepartureActivity : Activity() {
    private var clock: Timer? = null
    private var countdown: CountDownTimer? = null

    override fun onStart() {
        super.onStart()
        fixedRateTimer(period = 1_000) { invalidateOptionsMenu() } // expect: background-task-leak
        Timer().schedule(60_000) { finish() } // expect: background-task-leak
        Timer().schedule(300) { invalidateOptionsMenu() }
        Timer().schedule(300, 300) { invalidateOptionsMenu() } // expect: background-task-leak
        clock = fixedRateTimer(period = 1_000) { invalidateOptionsMenu() }
        thread { Log.d("departures", "warm") }
        countdown = object : CountDownTimer(60_000, 1_000) {
            override fun onTick(left: Long) = invalidateOptionsMenu()

            override fun onFinish() = finish()
        }.start()
    }

    override fun onStop() {
        clock?.cancel()
        countdown?.let(CountDownTimer::cancel)
        super.onStop()
    }
}
