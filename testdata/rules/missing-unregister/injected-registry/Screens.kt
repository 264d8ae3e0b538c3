package com.example.app

import android.os.Bundle
import android.util.Log
import androidx.appcompat.app.AppCompatActivity
import dagger.hilt.android.AndroidEntryPoint
import javax.inject.Inject

@AndroidEntryPoint
class ReaderActivity : AppCompatActivity() {
    @Inject lateinit var themes: Themes

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        themes.follow { setTheme(it) } // expect: missing-unregister
        themes.follow { Log.d("theme", "now $it") }
    }
}

@AndroidEntryPoint
class ShelfActivity : AppCompatActivity() {
    @Inject lateinit var themes: Themes
    private val restyle: (Int) -> Unit = { setTheme(it) }

    override fun onStart() {
        super.onStart()
        themes.follow(restyle)
    }

    override fun onStop() {
        themes.unfollow(restyle)
        super.onStop()
    }
}
