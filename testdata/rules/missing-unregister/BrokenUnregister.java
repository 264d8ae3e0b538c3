package com.example.app;

import android.app.Activity;
import android.hardware.Sensor;
import android.hardware.SensorEventListener;
import android.hardware.SensorManager;

abstract class LevelActivity extends Activity implements SensorEventListener {
    private SensorManager sensors;

    @Override
    protected void onResume() {
        super.onResume();
        sensors.registerListener(this, sensors.getDefaultSensor(Sensor.TYPE_GRAVITY), 3);
    }

    @Override
    protected void onPause( {
        sensors.unregisterListener(this)
        super.onPause();
    }
}
