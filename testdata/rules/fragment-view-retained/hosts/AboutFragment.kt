package com.example.app

import android.os.Bundle
import android.view.View
import androidx.fragment.app.Fragment

class AboutFragment : Fragment() {
    private var root: View? = null

    override fun onViewCreated(view: View, state: Bundle?) {
        root = view
    }
}
