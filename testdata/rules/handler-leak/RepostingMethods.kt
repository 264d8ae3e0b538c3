package com.example.app

import android.os.Handler
import android.os.Looper
import androidx.fragment.app.Fragment

class StopwatchFragment : Fragment() {
    private val handler = Handler(Looper.getMainLooper())

    override fun onResume() {
        super.onResume()
        tick()
    }

    private fun tick() {
        view?.invalidate()
        handler.postDelayed(::tick, 100) // expect: handler-leak
    }
}

class LapFragment : Fragment() {
    private val handler by lazy { Handler(Looper.getMainLooper()) }
    private var pending: Runnable? = null

    override fun onResume() {
        super.onResume()
        pending = Runnable { view?.invalidate() }.also { handler.postDelayed(it, 5_000) }
    }

    override fun onPause() {
        pending?.let(handler::removeCallbacks)
        super.onPause()
    }
}
