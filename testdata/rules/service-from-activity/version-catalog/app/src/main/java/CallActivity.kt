package com.example.app

import android.app.Activity
import android.media.AudioManager
import android.net.ConnectivityManager
import android.net.wifi.WifiManager
import androidx.core.content.getSystemService

class CallActivity : Activity() {
    fun network() = getSystemService(ConnectivityManager::class.java) // expect: service-from-activity

    fun radio() = getSystemService<WifiManager>() // expect: service-from-activity

    fun audio() = getSystemService(AUDIO_SERVICE) as AudioManager

    fun safeRadio() = applicationContext.getSystemService<WifiManager>()
}
