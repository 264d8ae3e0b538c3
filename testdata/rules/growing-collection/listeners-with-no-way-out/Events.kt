package com.example.app

object Events {
    private val listeners = mutableListOf<Runnable>()

    @JvmStatic
    fun listen(listener: Runnable) {
        listeners.add(listener) // expect: growing-collection
    }

    fun fire() = listeners.forEach { it.run() }
}
