package com.example.app

import android.app.Activity
import android.app.Application
import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.net.Network
import android.os.Bundle
import androidx.lifecycle.LifecycleEventObserver
import androidx.lifecycle.ProcessLifecycleOwner
import kotlinx.coroutines.channels.awaitClose
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.callbackFlow

class RadioApp : Application() {
    override fun onCreate() {
        super.onCreate()
        registerReceiver(Headset(), IntentFilter(Intent.ACTION_HEADSET_PLUG))
        ProcessLifecycleOwner.get().lifecycle.addObserver(LifecycleEventObserver { _, _ -> onLowMemory() })
    }
}

class Headset : BroadcastReceiver() {
    override fun onReceive(context: Context, intent: Intent) = Unit
}

fun ConnectivityManager.online(): Flow<Boolean> = callbackFlow {
    val callback = object : ConnectivityManager.NetworkCallback() {
        override fun onAvailable(network: Network) {
            trySend(true)
        }
    }
    registerDefaultNetworkCallback(callback)
    awaitClose { unregisterNetworkCallback(callback) }
}

class MemoryActivity : Activity() {
    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        application.registerComponentCallbacks(this) // expect: missing-unregister
    }
}
