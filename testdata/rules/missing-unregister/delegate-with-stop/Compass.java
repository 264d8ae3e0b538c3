package com.example.app;

import android.hardware.Sensor;
import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.hardware.SensorManager;
import android.view.View;

abstract class Compass implements SensorEventListener {
    private final SensorManager sensors;
    private final View needle;

    Compass(SensorManager sensors, View needle) {
        this.sensors = sensors;
        this.needle = needle;
    }

    void start() {
        sensors.registerListener(this, sensors.getDefaultSensor(Sensor.TYPE_ORIENTATION), 3);
    }

    void stop() {
        sensors.unregisterListener(this);
    }

    @Override
    public void onSensorChanged(SensorEvent event) {
        needle.setRotation(event.values[0]);
    }
}
