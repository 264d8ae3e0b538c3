package com.example.app

import android.os.Bundle
import android.view.LayoutInflater
import android.view.View
import android.view.ViewGroup
import androidx.fragment.app.Fragment
import by.kirich1409.viewbindingdelegate.viewBinding
import com.example.app.databinding.PageBinding
import kotlin.properties.Delegates.notNull

class LibraryDelegateFragment : Fragment(R.layout.page) {
    private val binding by viewBinding(PageBinding::bind)

    override fun onViewCreated(view: View, state: Bundle?) {
        binding.root.requestFocus()
    }
}

class LazyFragment : Fragment() {
    private val binding by lazy { PageBinding.inflate(layoutInflater) } // expect: fragment-view-retained

    override fun onCreateView(inflater: LayoutInflater, parent: ViewGroup?, state: Bundle?) = binding.root
}

class NotNullFragment : Fragment(R.layout.page) {
    private var binding: PageBinding by notNull() // expect: fragment-view-retained

    override fun onViewCreated(view: View, state: Bundle?) {
        binding = PageBinding.bind(view)
    }
}
