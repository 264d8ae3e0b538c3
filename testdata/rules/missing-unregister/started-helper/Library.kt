package com.example.app

object Library {
    private val watchers = mutableListOf<Runnable>()

    fun watch(watcher: Runnable) {
        watchers.add(watcher)
    }

    fun unwatch(watcher: Runnable) {
        watchers.remove(watcher)
    }
}
