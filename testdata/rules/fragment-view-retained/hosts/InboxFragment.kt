package com.example.app

import android.os.Bundle
import android.view.View
import androidx.fragment.app.Fragment

class InboxFragment : Fragment() {
    private var root: View? = null // expect: fragment-view-retained

    override fun onViewCreated(view: View, state: Bundle?) {
        root = view
    }
}
