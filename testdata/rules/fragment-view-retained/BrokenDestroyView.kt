package com.example.app

import android.os.Bundle
import android.view.View
import android.widget.TextView
import androidx.fragment.app.Fragment

class StepsFragment : Fragment(R.layout.steps) {
    private var counter: TextView? = null

    override fun onViewCreated(view: View, state: Bundle?) {
        counter = view.findViewById(R.id.counter)
    }

    override fun onDestroyView() {
        super.onDestroyView(
        counter = = null
    }
}
