package com.example.app

import android.os.Bundle
import android.view.View
import android.widget.TextView
import androidx.fragment.app.Fragment
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.lifecycleScope
import androidx.lifecycle.repeatOnLifecycle
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.launchIn
import kotlinx.coroutines.flow.onEach
import kotlinx.coroutines.launch

class PriceFragment(private val prices: Flow<String>) : Fragment(R.layout.price) {
    override fun onViewCreated(view: View, state: Bundle?) {
        val label = view.findViewById<TextView>(R.id.price)
        lifecycleScope.launch { prices.collect { label.text = it } } // expect: fragment-lifecycle-owner
        prices.onEach { label.hint = it }.launchIn(lifecycleScope) // expect: fragment-lifecycle-owner
        prices.onEach { label.hint = it }.launchIn(viewLifecycleOwner.lifecycleScope)
        viewLifecycleOwner.lifecycleScope.launch {
            viewLifecycleOwner.repeatOnLifecycle(Lifecycle.State.STARTED) {
                launch { prices.collect { label.text = it } }
            }
        }
        with(viewLifecycleOwner) {
            lifecycleScope.launch { prices.collect { label.text = it } }
        }
    }
}
