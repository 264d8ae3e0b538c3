package com.example.app

import androidx.recyclerview.widget.RecyclerView

class Order(val placed: Long, val price: Double, val weight: Double)

abstract class OrderAdapter(private val orders: List<Order>) : RecyclerView.Adapter<RecyclerView.ViewHolder>() {
    override fun onBindViewHolder(holder: RecyclerView.ViewHolder, position: Int) {
        val order = orders[position]
        holder.itemView.contentDescription = order.placed.asDay() + order.price.asPrice()
        holder.itemView.setOnClickListener { it.tooltipText = order.weight.asWeight() }
    }
}
