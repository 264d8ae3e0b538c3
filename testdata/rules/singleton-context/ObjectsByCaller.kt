package com.example.app

import android.app.Activity
import android.app.Application
import android.content.Context
import android.os.Bundle

object Haptics {
    private lateinit var context: Context

    fun init(context: Context) {
        this.context = context
    }
}

object Sounds {
    private lateinit var context: Context

    fun init(context: Context) {
        this.context = context // expect: singleton-context
    }
}

object Fonts {
    private var activity: Context? = null

    fun init(source: Context) {
        activity = source.applicationContext
    }
}

private fun startUp(context: Context) = Sounds.init(context)

class GameApp : Application() {
    override fun onCreate() {
        super.onCreate()
        Haptics.init(this)
    }
}

class GameActivity : Activity() {
    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        Haptics.init(applicationContext)
        Fonts.init(this)
        startUp(this)
    }
}
