package com.example.app

import android.animation.Animator
import android.animation.ValueAnimator
import android.os.Bundle
import android.view.View
import androidx.fragment.app.Fragment

class ShimmerFragment : Fragment(R.layout.shimmer) {
    private var sweep: Animator? = null

    override fun onViewCreated(view: View, state: Bundle?) {
        sweep = ValueAnimator.ofFloat(0f, 1f).apply {
            repeatCount = ValueAnimator.INFINITE
            addUpdateListener { view.translationX = it.animatedFraction }
            start()
        }
        with(ValueAnimator.ofInt(0, 255)) { // expect: endless-animator
            repeatCount = ValueAnimator.INFINITE
            addUpdateListener { view.alpha = it.animatedFraction }
            start()
        }
    }

    override fun onDestroyView() {
        sweep?.cancel()
        super.onDestroyView()
    }
}
