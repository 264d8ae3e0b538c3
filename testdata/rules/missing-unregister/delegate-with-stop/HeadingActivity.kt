package com.example.app

import android.app.Activity
import android.hardware.Sensor
import android.hardware.SensorManager

class HeadingActivity : Activity() {
    private lateinit var compass: Compass

    override fun onResume() {
        super.onResume()
        compass = object : Compass(getSystemService(SensorManager::class.java), findViewById(R.id.needle)) {
            override fun onAccuracyChanged(sensor: Sensor, accuracy: Int) = Unit
        }
        compass.start()
    }

    override fun onPause() {
        compass.stop()
        super.onPause()
    }
}
