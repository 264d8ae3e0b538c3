package com.example.app

import android.app.Activity
import android.content.ComponentName
import android.content.Intent
import android.content.ServiceConnection
import android.os.IBinder

class QueueActivity : Activity() {
    private var bound = false
    private val connection = object : ServiceConnection {
        override fun onServiceConnected(name: ComponentName, binder: IBinder) = invalidateOptionsMenu()

        override fun onServiceDisconnected(name: ComponentName) = Unit
    }

    override fun onStart() {
        super.onStart()
        Intent("queue").also { bound = bindService(it, connection, BIND_AUTO_CREATE) }
    }

    override fun onStop() {
        if (bound) unbindService(connection)
        super.onStop()
    }
}

class LyricsActivity : Activity(), ServiceConnection {
    override fun onStart() {
        super.onStart()
        applicationContext.bindService(Intent("lyrics"), this, BIND_AUTO_CREATE) // expect: missing-unregister
    }

    override fun onServiceConnected(name: ComponentName, binder: IBinder) = Unit

    override fun onServiceDisconnected(name: ComponentName) = Unit
}
