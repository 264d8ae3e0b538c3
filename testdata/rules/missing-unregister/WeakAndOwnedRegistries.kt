package com.example.app

import android.app.Activity
import android.os.Bundle
import java.util.Collections
import java.util.WeakHashMap

object Clock {
    private val listeners = Collections.newSetFromMap(WeakHashMap<Runnable, Boolean>())

    fun addListener(listener: Runnable) = listeners.add(listener)

    fun removeListener(listener: Runnable) = listeners.remove(listener)
}

class Form {
    private val listeners = mutableListOf<Runnable>()

    fun addListener(listener: Runnable) = listeners.add(listener)

    fun removeListener(listener: Runnable) = listeners.remove(listener)
}

object Alarms {
    private val listeners = mutableMapOf<String, Runnable>()

    fun addListener(key: String, listener: Runnable) {
        listeners[key] = listener
    }

    fun removeListener(key: String) {
        listeners.remove(key)
    }
}

class AgendaActivity : Activity(), Runnable {
    private val form = Form()

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        Clock.addListener(this)
        form.addListener(this)
        Alarms.addListener("agenda", this) // expect: missing-unregister
    }

    override fun run() = recreate()
}

class SnoozeActivity : Activity() {
    override fun onStart() {
        super.onStart()
        Alarms.addListener("snooze") { recreate() }
    }

    override fun onStop() {
        Alarms.removeListener("snooze")
        super.onStop()
    }
}
