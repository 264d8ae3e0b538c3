package com.example.app

import android.os.Bundle
import android.os.Handler
import android.os.Looper
import android.view.View
import androidx.fragment.app.Fragment

class BadgeFragment : Fragment() {
    private val handler = Handler(Looper.getMainLooper())

    override fun onViewCreated(view: View, state: Bundle?) {
        val fade = Runnable { view.alpha = 0f }
        val shrink = Runnable { view.scaleX = 0f }
        handler.postDelayed(fade, 5_000)
        handler.postDelayed(shrink, 5_000) // expect: handler-leak
        view.addOnAttachStateChangeListener(object : View.OnAttachStateChangeListener {
            override fun onViewAttachedToWindow(attached: View) = Unit

            override fun onViewDetachedFromWindow(detached: View) = handler.removeCallbacks(fade)
        })
    }
}
