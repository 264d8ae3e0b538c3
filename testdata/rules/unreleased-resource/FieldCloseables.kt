package com.example.app

import android.app.Service
import android.os.PowerManager
import android.util.Log
import java.io.File
import java.io.FileWriter
import java.net.ServerSocket

abstract class RecorderService : Service() {
    private var log: FileWriter? = null
    private var server: ServerSocket? = null
    private lateinit var awake: PowerManager.WakeLock

    override fun onCreate() {
        super.onCreate()
        log = FileWriter(File(filesDir, "log")) // expect: unreleased-resource
        server = ServerSocket(0)
        awake = (getSystemService(POWER_SERVICE) as PowerManager).run {
            newWakeLock(PowerManager.PARTIAL_WAKE_LOCK, "app:record").apply { acquire() } // expect: unreleased-resource
        }
    }

    override fun onDestroy() {
        log?.flush()
        server?.use { Log.d("recorder", "closing") }
        super.onDestroy()
    }
}
