package com.example.app

import android.app.Service

class SearchService : Service() {
    private val index = Index()

    override fun onCreate() {
        index.attach() // expect: missing-unregister
    }
}
