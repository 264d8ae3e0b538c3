package com.example.app

import android.media.AudioManager
import androidx.core.content.ContextCompat
import androidx.fragment.app.Fragment

class StatusFragment : Fragment() {
    override fun onStart() {
        super.onStart()
        Radios.network(requireContext())
        Radios.wifi(requireContext().applicationContext)
        ContextCompat.getSystemService(requireActivity(), AudioManager::class.java) // expect: service-from-activity
    }
}
