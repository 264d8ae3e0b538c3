package com.example.app

import android.os.Bundle
import android.view.View
import android.widget.TextView
import androidx.fragment.app.Fragment
import androidx.lifecycle.LiveData

class StatusFragment(private val status: LiveData<String>) : Fragment(R.layout.status) {
    override fun onViewCreated(view: View, state: Bundle?) {
        val label = view.findViewById<TextView>(R.id.status)
        val right = viewLifecycleOwner
        status.observe(right) { label.text = it }
        status.apply {
            observe(this@StatusFragment) { label.hint = it } // expect: fragment-lifecycle-owner
        }
        viewLifecycleOwner.apply {
            status.observe(this) { label.error = it }
        }
    }
}

class HeadlessFragment(private val status: LiveData<String>) : Fragment() {
    override fun onActivityCreated(state: Bundle?) {
        super.onActivityCreated(state)
        status.observe(this) { requireActivity().title = it }
    }
}
