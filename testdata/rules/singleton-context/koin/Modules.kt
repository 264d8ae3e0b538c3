package com.example.app

import android.app.Activity
import android.content.Context
import org.koin.android.ext.koin.androidContext
import org.koin.dsl.module

val appModule = module {
    single { Billing(androidContext()) }
    factory { Sharing() }
}

class Billing(private val context: Context) {
    private var buyer: Activity? = null

    fun begin(activity: Activity) {
        buyer = activity // expect: singleton-context
    }
}

class Sharing {
    private var sender: Activity? = null

    fun begin(activity: Activity) {
        sender = activity
    }
}
