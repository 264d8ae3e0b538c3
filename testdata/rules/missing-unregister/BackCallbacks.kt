package com.example.app

import android.os.Bundle
import android.view.View
import androidx.activity.OnBackPressedCallback
import androidx.appcompat.app.AppCompatActivity
import androidx.fragment.app.Fragment

class FormFragment : Fragment(R.layout.form) {
    private val confirm = object : OnBackPressedCallback(true) {
        override fun handleOnBackPressed() = parentFragmentManager.popBackStack()
    }

    override fun onViewCreated(view: View, state: Bundle?) {
        requireActivity().onBackPressedDispatcher.addCallback(confirm) // expect: missing-unregister
    }
}

class SurveyFragment : Fragment(R.layout.survey) {
    private val confirm = object : OnBackPressedCallback(true) {
        override fun handleOnBackPressed() = parentFragmentManager.popBackStack()
    }

    override fun onViewCreated(view: View, state: Bundle?) {
        requireActivity().onBackPressedDispatcher.addCallback(confirm)
    }

    override fun onDestroyView() {
        confirm.remove()
        super.onDestroyView()
    }
}

class WizardActivity : AppCompatActivity() {
    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        onBackPressedDispatcher.addCallback(object : OnBackPressedCallback(true) {
            override fun handleOnBackPressed() = finish()
        })
    }
}
