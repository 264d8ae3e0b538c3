package com.example.app

import android.os.Bundle
import android.view.View
import android.view.ViewGroup
import androidx.fragment.app.Fragment
import androidx.fragment.app.activityViewModels

class MapFragment : Fragment(R.layout.map) {
    private val model by activityViewModels<MapModel>()

    override fun onViewCreated(view: View, state: Bundle?) {
        model.markers = Markers(view as ViewGroup)
        model.zoom = view.width
    }
}
