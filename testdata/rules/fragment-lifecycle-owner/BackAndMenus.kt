package com.example.app

import android.os.Bundle
import android.view.View
import androidx.activity.addCallback
import androidx.core.view.MenuProvider
import androidx.fragment.app.Fragment
import androidx.lifecycle.Lifecycle

abstract class DraftFragment : Fragment(R.layout.draft), MenuProvider {
    override fun onViewCreated(view: View, state: Bundle?) {
        requireActivity().onBackPressedDispatcher.addCallback(this) { view.clearFocus() } // expect: fragment-lifecycle-owner
        requireActivity().onBackPressedDispatcher.addCallback(viewLifecycleOwner) { view.clearFocus() }
        requireActivity().addMenuProvider(this, viewLifecycleOwner, Lifecycle.State.RESUMED)
    }
}

abstract class OutlineFragment : Fragment(R.layout.outline), MenuProvider {
    override fun onViewCreated(view: View, state: Bundle?) {
        requireActivity().addMenuProvider(this, requireActivity()) // expect: fragment-lifecycle-owner
    }
}
