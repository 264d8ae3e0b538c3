package com.example.app

import android.content.Context
import android.os.Bundle
import android.view.View
import android.view.ViewTreeObserver
import androidx.fragment.app.Fragment

class HeaderFragment : Fragment() {
    override fun onViewCreated(view: View, state: Bundle?) {
        view.viewTreeObserver.addOnScrollChangedListener { view.alpha = view.y } // expect: missing-unregister
        view.viewTreeObserver.addOnGlobalLayoutListener(object : ViewTreeObserver.OnGlobalLayoutListener {
            override fun onGlobalLayout() {
                view.viewTreeObserver.removeOnGlobalLayoutListener(this)
                startPostponedEnterTransition()
            }
        })
    }
}

class StickyView(context: Context) : View(context) {
    private val follow = ViewTreeObserver.OnScrollChangedListener { invalidate() }

    override fun onAttachedToWindow() {
        super.onAttachedToWindow()
        viewTreeObserver.addOnScrollChangedListener(follow)
    }

    override fun onDetachedFromWindow() {
        viewTreeObserver.removeOnScrollChangedListener(follow)
        super.onDetachedFromWindow()
    }
}
