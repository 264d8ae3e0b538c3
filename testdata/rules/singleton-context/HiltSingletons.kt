package com.example.app

import android.app.Activity
import android.content.Context
import android.os.Bundle
import androidx.appcompat.app.AppCompatActivity
import dagger.hilt.android.AndroidEntryPoint
import dagger.hilt.android.qualifiers.ActivityContext
import dagger.hilt.android.qualifiers.ApplicationContext
import dagger.hilt.android.scopes.ActivityScoped
import javax.inject.Inject
import javax.inject.Singleton

@Singleton
class Strings @Inject constructor(@ApplicationContext private val context: Context)

@Singleton
class Files @Inject constructor(private val context: Context)

@ActivityScoped
class Sheets @Inject constructor(@ActivityContext private val context: Context)

@Singleton
class Navigator @Inject constructor() {
    private var host: Activity? = null

    fun attach(activity: Activity) {
        host = activity // expect: singleton-context
    }
}

@Singleton
class Permissions @Inject constructor() {
    private var host: Activity? = null

    fun attach(activity: Activity) {
        host = activity
    }

    fun detach() {
        host = null
    }
}

@AndroidEntryPoint
class HomeActivity : AppCompatActivity() {
    @Inject lateinit var navigator: Navigator
    @Inject lateinit var permissions: Permissions

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        navigator.attach(this)
        permissions.attach(this)
    }

    override fun onDestroy() {
        permissions.detach()
        super.onDestroy()
    }
}
