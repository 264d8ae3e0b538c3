package com.example.app

import android.app.Activity
import android.app.Service
import androidx.lifecycle.ViewModel

class Errand {
    private var done: (() -> Unit)? = null

    fun whenDone(action: () -> Unit): Errand {
        done = action
        return this
    }
}

abstract class PlayerService : Service()

class ErrandModel(private val create: () -> Runnable) : ViewModel() {
    private var quiet: Errand? = null
    private var loud: Errand? = null // expect: viewmodel-holds-ui
    private var player: PlayerService? = null

    fun start(screen: Activity, bound: PlayerService) {
        quiet = Errand().whenDone { println("done") }
        loud = Errand().whenDone { screen.finish() }
        player = bound
    }
}
