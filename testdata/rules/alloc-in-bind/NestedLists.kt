package com.example.app

import android.view.LayoutInflater
import android.view.View
import android.view.ViewGroup
import android.widget.TextView
import androidx.recyclerview.widget.DiffUtil
import androidx.recyclerview.widget.GridLayoutManager
import androidx.recyclerview.widget.LinearLayoutManager
import androidx.recyclerview.widget.ListAdapter
import androidx.recyclerview.widget.RecyclerView

class ShelfHolder(view: View) : RecyclerView.ViewHolder(view) {
    private val books: RecyclerView = view.findViewById(R.id.books)
    private val tags: RecyclerView = view.findViewById(R.id.tags)

    init {
        tags.layoutManager = GridLayoutManager(view.context, 3)
    }

    fun bind(titles: List<String>) = with(books) {
        layoutManager = LinearLayoutManager(context) // expect: alloc-in-bind
        adapter = TitleAdapter(titles) // expect: alloc-in-bind
    }
}

class ShelfAdapter(diff: DiffUtil.ItemCallback<List<String>>) : ListAdapter<List<String>, ShelfHolder>(diff) {
    override fun onCreateViewHolder(parent: ViewGroup, type: Int) =
        ShelfHolder(LayoutInflater.from(parent.context).inflate(R.layout.shelf, parent, false))

    override fun onBindViewHolder(holder: ShelfHolder, position: Int) = holder.bind(getItem(position))
}

class TitleAdapter(private val titles: List<String>) : RecyclerView.Adapter<RecyclerView.ViewHolder>() {
    override fun getItemCount() = titles.size

    override fun onCreateViewHolder(parent: ViewGroup, type: Int) = object : RecyclerView.ViewHolder(TextView(parent.context)) {}

    override fun onBindViewHolder(holder: RecyclerView.ViewHolder, position: Int) {
        (holder.itemView as TextView).text = "${position + 1}. ${titles[position]}"
    }
}
