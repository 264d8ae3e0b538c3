package com.example.app

import android.app.Activity
import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter

class DockActivity : Activity() {
    private val receivers = mutableListOf<BroadcastReceiver>()

    override fun onStart() {
        super.onStart()
        listen(Intent.ACTION_DOCK_EVENT) { recreate() }
        listen(Intent.ACTION_SCREEN_OFF) { finish() }
        registerReceiver(object : BroadcastReceiver() { // expect: missing-unregister
            override fun onReceive(context: Context, intent: Intent) = finish()
        }, IntentFilter(Intent.ACTION_SHUTDOWN))
    }

    private fun listen(action: String, react: () -> Unit) {
        val receiver = object : BroadcastReceiver() {
            override fun onReceive(context: Context, intent: Intent) = react()
        }
        registerReceiver(receiver, IntentFilter(action))
        receivers += receiver
    }

    override fun onStop() {
        receivers.forEach(::unregisterReceiver)
        super.onStop()
    }
}
