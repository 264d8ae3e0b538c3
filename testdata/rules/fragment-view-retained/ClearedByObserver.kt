package com.example.app

import android.os.Bundle
import android.view.View
import androidx.fragment.app.Fragment
import androidx.lifecycle.DefaultLifecycleObserver
import androidx.lifecycle.LifecycleOwner

class MenuFragment : Fragment(R.layout.menu) {
    private var header: View? = null
    private var footer: View? = null // expect: fragment-view-retained

    override fun onViewCreated(view: View, state: Bundle?) {
        header = view.findViewById(R.id.header)
        footer = view.findViewById(R.id.footer)
        viewLifecycleOwner.lifecycle.addObserver(object : DefaultLifecycleObserver {
            override fun onDestroy(owner: LifecycleOwner) {
                header = null
            }
        })
    }
}
