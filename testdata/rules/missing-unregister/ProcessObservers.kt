package com.example.app

import android.os.Bundle
import androidx.appcompat.app.AppCompatActivity
import androidx.lifecycle.LifecycleEventObserver
import androidx.lifecycle.ProcessLifecycleOwner

class LockActivity : AppCompatActivity() {
    private val relock = LifecycleEventObserver { _, _ -> recreate() }

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        ProcessLifecycleOwner.get().lifecycle.addObserver(relock) // expect: missing-unregister
        lifecycle.addObserver(LifecycleEventObserver { _, _ -> invalidateOptionsMenu() })
    }
}
