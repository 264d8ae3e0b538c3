package com.example.app

import android.content.Context

object Surveys {
    private var given: Context? = null
    private var converted: Context? = null

    fun start(context: Context) {
        given = context // expect: singleton-context
        converted = context.applicationContext
    }
}
