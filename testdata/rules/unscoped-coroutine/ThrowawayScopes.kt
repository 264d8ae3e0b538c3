package com.example.app

import android.os.Bundle
import android.util.Log
import androidx.appcompat.app.AppCompatActivity
import androidx.lifecycle.lifecycleScope
import javax.inject.Inject
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.GlobalScope
import kotlinx.coroutines.MainScope
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.launchIn
import kotlinx.coroutines.flow.onEach
import kotlinx.coroutines.launch

class FeedActivity : AppCompatActivity() {
    @Inject lateinit var posts: Flow<String>

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        CoroutineScope(Dispatchers.Main).launch { posts.collect { title = it } } // expect: unscoped-coroutine
        posts.onEach { title = it }.launchIn(MainScope()) // expect: unscoped-coroutine
        lifecycleScope.launch { posts.collect { title = it } }
        GlobalScope.launch { Log.d("feed", "opened") }
        val app = applicationContext
        GlobalScope.launch(Dispatchers.IO) { app.cacheDir.deleteRecursively() }
    }
}
