package com.example.app

import android.os.Bundle
import android.view.LayoutInflater
import android.view.View
import android.view.ViewGroup
import androidx.fragment.app.Fragment
import com.example.app.databinding.PageBinding

class ClearedFragment : Fragment() {
    private var _binding: PageBinding? = null
    private val binding get() = _binding!!

    override fun onCreateView(inflater: LayoutInflater, parent: ViewGroup?, state: Bundle?): View {
        _binding = PageBinding.inflate(inflater, parent, false)
        return binding.root
    }

    override fun onDestroyView() {
        super.onDestroyView()
        _binding = null
    }
}

class ClearedTooLateFragment : Fragment() {
    private var binding: PageBinding? = null // expect: fragment-view-retained

    override fun onCreateView(inflater: LayoutInflater, parent: ViewGroup?, state: Bundle?) =
        PageBinding.inflate(inflater, parent, false).also { binding = it }.root

    override fun onDestroy() {
        super.onDestroy()
        binding = null
    }
}

class LateinitFragment : Fragment(R.layout.page) {
    private lateinit var binding: PageBinding // expect: fragment-view-retained

    override fun onViewCreated(view: View, state: Bundle?) {
        binding = PageBinding.bind(view)
    }
}

class LocalFragment : Fragment(R.layout.page) {
    override fun onViewCreated(view: View, state: Bundle?) {
        val binding = PageBinding.bind(view)
        binding.root.requestFocus()
    }
}
