package com.example.app

import android.os.Bundle
import android.view.View
import androidx.fragment.app.Fragment

class Keypad(private val root: View) {
    fun hide() = root.clearFocus()
}

class PinFragment : Fragment(R.layout.pin) {
    private var keypad: Keypad? = null // expect: fragment-view-retained
    private val digits = mutableListOf<View>() // expect: fragment-view-retained
    private val dots = mutableListOf<View>()

    override fun onViewCreated(view: View, state: Bundle?) {
        keypad = Keypad(view)
        digits.add(view.findViewById(R.id.one))
        dots.add(view.findViewById(R.id.dot))
    }

    override fun onDestroyView() {
        dots.clear()
        super.onDestroyView()
    }
}
