package com.example.app

import android.database.Cursor

inline fun <T> Cursor.mapRows(read: (Cursor) -> T): List<T> = use {
    val result = mutableListOf<T>()
    while (moveToNext()) result += read(this)
    result
}

fun Cursor.firstText(): String? = if (moveToFirst()) getString(0) else null

internal class Loans(private val store: Store) {
    fun titles() = store.all().mapRows { it.getString(0) }

    fun first() = store.all().firstText() // expect: unclosed-resource

    fun count(): Int {
        val rows = store.all() // expect: unclosed-resource
        return Store.size(rows)
    }

    fun countAndClose(): Int {
        val rows = store.all()
        val count = Store.size(rows)
        Store.finish(rows)
        return count
    }
}
