package com.example.app

import android.app.Service
import android.content.Intent
import android.os.Binder
import android.os.IBinder

class ScanService : Service() {
    private val binder = object : Binder() { // expect: binder-holds-service
        fun stop() = stopSelf()
    }

    override fun onBind(intent: Intent): IBinder = binder
}

class PlainService : Service() {
    private val token = Binder()

    override fun onBind(intent: Intent): IBinder = token
}
