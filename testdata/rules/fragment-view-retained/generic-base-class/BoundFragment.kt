package com.example.app

import android.os.Bundle
import android.view.LayoutInflater
import android.view.View
import android.view.ViewGroup
import androidx.fragment.app.Fragment
import androidx.viewbinding.ViewBinding

abstract class BoundFragment<T : ViewBinding> : Fragment() {
    protected var binding: T? = null

    protected abstract fun inflate(inflater: LayoutInflater): T

    protected open fun releaseViews() = Unit

    override fun onCreateView(inflater: LayoutInflater, parent: ViewGroup?, state: Bundle?): View? {
        binding = inflate(inflater)
        return binding?.root
    }

    override fun onDestroyView() {
        releaseViews()
        binding = null
        super.onDestroyView()
    }
}
