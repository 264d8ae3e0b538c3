package com.example.app

import android.os.Bundle
import android.view.LayoutInflater
import android.view.View
import android.view.ViewGroup
import androidx.fragment.app.Fragment
import com.example.app.databinding.MeterBinding
import com.example.app.databinding.TariffBinding

class MeterFragment : Fragment() {
    override fun onCreateView(inflater: LayoutInflater, parent: ViewGroup?, state: Bundle?): View {
        val binding = MeterBinding.inflate(inflater, parent, false)
        binding.lifecycleOwner = this // expect: fragment-lifecycle-owner
        return binding.root
    }
}

class TariffFragment : Fragment() {
    override fun onCreateView(inflater: LayoutInflater, parent: ViewGroup?, state: Bundle?): View =
        TariffBinding.inflate(inflater, parent, false).apply { lifecycleOwner = viewLifecycleOwner }.root
}
