package com.example.app

import android.app.Activity
import android.app.Application
import android.content.Context
import android.os.Bundle
import android.view.LayoutInflater

class GardenApp : Application() {
    override fun onCreate() {
        super.onCreate()
        instance = this
        context = this
        inflater = LayoutInflater.from(this)
    }

    companion object {
        lateinit var instance: GardenApp
        lateinit var context: Context
        lateinit var inflater: LayoutInflater
    }
}

class BedActivity : Activity() {
    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        inflater = LayoutInflater.from(this)
    }

    companion object {
        var inflater: LayoutInflater? = null // expect: static-reference
    }
}
