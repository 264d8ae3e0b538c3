package com.example.app

import android.os.Bundle
import android.util.Log
import androidx.activity.viewModels
import androidx.appcompat.app.AppCompatActivity
import androidx.lifecycle.ViewModel

class TimerModel : ViewModel() {
    var onFinish: (() -> Unit)? = null // expect: viewmodel-holds-ui
    var onTick: (() -> Unit)? = null
    var onLap: (() -> Unit)? = null
}

class TimerActivity : AppCompatActivity() {
    private val model: TimerModel by viewModels()

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        model.onFinish = { finish() }
        model.onTick = { invalidateOptionsMenu() }
        model.onLap = { Log.d("timer", "lap") }
    }

    override fun onDestroy() {
        model.onTick = null
        super.onDestroy()
    }
}
