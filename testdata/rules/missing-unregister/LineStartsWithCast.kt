package com.example.tides

import android.app.Activity
import android.content.Context
import android.hardware.SensorEventListener
import android.hardware.SensorManager

abstract class TiltActivity : Activity(), SensorEventListener {
    override fun onResume() {
        super.onResume()
        (getSystemService(Context.SENSOR_SERVICE) as SensorManager).registerListener(this, null, 3)
    }

    override fun onPause() {
        super.onPause()
        (getSystemService(Context.SENSOR_SERVICE) as SensorManager).unregisterListener(this)
    }
}

abstract class ShakeActivity : Activity(), SensorEventListener {
    override fun onResume() {
        super.onResume()
        val rate = 3
        (getSystemService(Context.SENSOR_SERVICE) as SensorManager).registerListener(this, null, rate) // expect: missing-unregister
    }
}
