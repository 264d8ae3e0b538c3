package com.example.app

import android.content.Context
import android.view.LayoutInflater
import android.view.View
import android.view.ViewGroup
import android.widget.ArrayAdapter
import com.example.app.databinding.TownRowBinding

class CityAdapter(context: Context) : ArrayAdapter<String>(context, 0) {
    override fun getView(position: Int, recycled: View?, parent: ViewGroup): View =
        recycled ?: LayoutInflater.from(context).inflate(R.layout.city, parent, false)
}

class TownAdapter(context: Context) : ArrayAdapter<String>(context, 0) {
    override fun getView(position: Int, recycled: View?, parent: ViewGroup): View {
        val binding = TownRowBinding.inflate(LayoutInflater.from(context), parent, false) // expect: alloc-in-bind
        return binding.root
    }
}
