package com.example.app

import android.app.Application
import android.media.MediaPlayer
import android.os.HandlerThread
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.platform.LocalContext
import androidx.lifecycle.AndroidViewModel
import androidx.media3.common.Player
import androidx.media3.exoplayer.ExoPlayer

@Composable
fun Released(show: @Composable (Player) -> Unit) {
    val context = LocalContext.current
    val player = remember { ExoPlayer.Builder(context).build() }
    DisposableEffect(player) { onDispose { player.release() } }
    show(player)
}

class PreviewModel(application: Application) : AndroidViewModel(application) {
    private val player = MediaPlayer()
    private val worker = HandlerThread("preview").apply { start() } // expect: unreleased-resource

    init {
        addCloseable { player.release() }
    }
}
