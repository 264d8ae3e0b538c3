package com.example.app

import android.os.Bundle
import androidx.appcompat.app.AppCompatActivity
import org.koin.android.ext.android.inject

class StoreActivity : AppCompatActivity() {
    private val billing: Billing by inject()
    private val sharing: Sharing by inject()

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        billing.begin(this)
        sharing.begin(this)
    }
}
