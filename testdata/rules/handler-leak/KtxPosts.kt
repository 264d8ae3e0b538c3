package com.example.app

import android.os.Bundle
import android.os.Handler
import android.os.Looper
import android.view.View
import androidx.core.os.postDelayed
import androidx.core.view.postDelayed
import androidx.fragment.app.Fragment

class WelcomeFragment : Fragment() {
    private val main = Handler(Looper.getMainLooper())

    override fun onViewCreated(view: View, state: Bundle?) {
        Handler(Looper.getMainLooper()).postDelayed({ view.alpha = 0f }, 4_000L) // expect: handler-leak
        view.postDelayed(10_000) { view.alpha = 1f } // expect: handler-leak
        view.postDelayed(200) { view.requestFocus() }
        main.postDelayed(10_000) { view.alpha = 0.5f }
    }

    override fun onDestroyView() {
        main.removeCallbacksAndMessages(null)
        super.onDestroyView()
    }
}
