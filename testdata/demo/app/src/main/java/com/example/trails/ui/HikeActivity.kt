package com.example.trails.ui

import android.app.Activity
import android.os.Bundle
import android.os.Handler
import android.os.Looper
import android.os.SystemClock
import android.text.format.DateUtils
import android.widget.TextView
import com.example.trails.R
import com.example.trails.data.Units

class HikeActivity : Activity() {
    private val handler = Handler(Looper.getMainLooper())
    private val startedAt = SystemClock.elapsedRealtime()

    private val tick = object : Runnable {
        override fun run() {
            val seconds = (SystemClock.elapsedRealtime() - startedAt) / 1000
            findViewById<TextView>(R.id.elapsed).text = DateUtils.formatElapsedTime(seconds)
            handler.postDelayed(this, 1000)
        }
    }

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        setContentView(R.layout.activity_hike)
        val units = Units.getInstance(this)
        findViewById<TextView>(R.id.distance).text = units.distance(intent.getIntExtra("metres", 0))
        tick.run()
    }
}
