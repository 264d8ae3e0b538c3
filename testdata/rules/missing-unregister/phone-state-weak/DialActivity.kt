package com.example.app

import android.app.Activity
import android.telephony.PhoneStateListener
import android.telephony.TelephonyManager

class DialActivity : Activity() {
    private val calls = object : PhoneStateListener() {
        override fun onCallStateChanged(state: Int, number: String?) = finish()
    }

    override fun onStart() {
        super.onStart()
        getSystemService(TelephonyManager::class.java).listen(calls, PhoneStateListener.LISTEN_CALL_STATE)
    }
}
