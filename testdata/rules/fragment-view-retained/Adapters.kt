package com.example.app

import android.os.Bundle
import android.view.View
import androidx.fragment.app.Fragment
import androidx.recyclerview.widget.RecyclerView

abstract class Rows : RecyclerView.Adapter<RecyclerView.ViewHolder>()

class AttachedFragment(make: () -> Rows) : Fragment(R.layout.list) {
    private val rows: Rows = make() // expect: fragment-view-retained

    override fun onViewCreated(view: View, state: Bundle?) {
        view.findViewById<RecyclerView>(R.id.list).apply { adapter = rows }
    }
}

class DetachedFragment(make: () -> Rows) : Fragment(R.layout.list) {
    private val rows: Rows = make()
    private var list: RecyclerView? = null

    override fun onViewCreated(view: View, state: Bundle?) {
        list = view.findViewById(R.id.list)
        list?.adapter = rows
    }

    override fun onDestroyView() {
        list?.adapter = null
        list = null
        super.onDestroyView()
    }
}
