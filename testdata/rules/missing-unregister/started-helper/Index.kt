package com.example.app

class Index : Runnable {
    fun attach() {
        Library.watch(this)
    }

    fun release() {
        Library.unwatch(this)
    }

    override fun run() {}
}
