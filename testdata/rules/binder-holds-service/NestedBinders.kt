package com.example.app

import android.app.Service
import android.content.Intent
import android.os.Binder
import android.os.IBinder
import java.lang.ref.WeakReference

class RouteService : Service() {
    class Local(val service: RouteService) : Binder() // expect: binder-holds-service

    override fun onBind(intent: Intent): IBinder = Local(this)
}

class TrafficService : Service() {
    class Local(service: TrafficService) : Binder() {
        val service = WeakReference(service)
    }

    override fun onBind(intent: Intent): IBinder = Local(this)
}

class TollService : Service() {
    class Local(private var service: TollService?) : Binder() {
        fun detach() {
            service = null
        }
    }

    private val binder = Local(this)

    override fun onBind(intent: Intent): IBinder = binder

    override fun onDestroy() {
        binder.detach()
        super.onDestroy()
    }
}
