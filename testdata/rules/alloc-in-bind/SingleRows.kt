package com.example.app

import androidx.recyclerview.widget.RecyclerView
import java.text.NumberFormat

const val TYPE_HEADER = 0

class Totals : RecyclerView.Adapter<RecyclerView.ViewHolder>() {
    override fun onBindViewHolder(holder: RecyclerView.ViewHolder, position: Int) {
        if (getItemViewType(position) == TYPE_HEADER) {
            holder.itemView.contentDescription = NumberFormat.getInstance().format(0)
        } else {
            holder.itemView.contentDescription = NumberFormat.getInstance().format(position) // expect: alloc-in-bind
        }
    }
}

class Banner(private val isShown: Boolean) : RecyclerView.Adapter<RecyclerView.ViewHolder>() {
    override fun getItemCount() = if (isShown) 1 else 0

    override fun onBindViewHolder(holder: RecyclerView.ViewHolder, position: Int) {
        holder.itemView.contentDescription = NumberFormat.getInstance().format(position)
    }
}
