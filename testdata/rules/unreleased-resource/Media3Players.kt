package com.example.app

import android.app.Application
import androidx.fragment.app.Fragment
import androidx.lifecycle.AndroidViewModel
import androidx.media3.exoplayer.ExoPlayer

class TrailerFragment : Fragment() {
    private var player: ExoPlayer? = null

    override fun onStart() {
        super.onStart()
        player = ExoPlayer.Builder(requireContext()).build().also { it.prepare() } // expect: unreleased-resource
    }

    override fun onStop() {
        player?.pause()
        super.onStop()
    }
}

class FilmFragment : Fragment() {
    private var player: ExoPlayer? = null

    override fun onStart() {
        super.onStart()
        player = ExoPlayer.Builder(requireContext()).build().apply { prepare() }
    }

    override fun onStop() {
        player?.run {
            stop()
            release()
        }
        super.onStop()
    }
}

class RadioModel(application: Application) : AndroidViewModel(application) {
    private val live by lazy { ExoPlayer.Builder(application).build() } // expect: unreleased-resource
    private val preview = ExoPlayer.Builder(application).build()

    fun play() = live.play()

    override fun onCleared() = preview.release()
}
