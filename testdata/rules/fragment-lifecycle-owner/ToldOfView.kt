package com.example.app

import android.os.Bundle
import android.view.View
import androidx.fragment.app.Fragment
import com.acme.Features

class ToldOfView(private val features: Features) : Fragment() {
    override fun onViewCreated(view: View, state: Bundle?) {
        features.bind(owner = this, view = view)
        features.bind(owner = this) // expect: fragment-lifecycle-owner
    }
}
