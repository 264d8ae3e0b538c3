package com.example.app

import android.content.Context
import android.view.View

class Catalogue private constructor(
    private val context: Context, // expect: singleton-context
) {
    companion object {
        @Volatile private var instance: Catalogue? = null

        fun of(context: Context) = instance ?: synchronized(this) { instance ?: Catalogue(context).also { instance = it } }
    }
}

class Wishlist private constructor(context: Context) {
    private val context = context.applicationContext

    companion object {
        private var instance: Wishlist? = null

        fun of(context: Context) = instance ?: Wishlist(context).also { instance = it }
    }
}

class PriceTag(context: Context) : View(context) {
    fun refresh() {
        Catalogue.of(context)
        Wishlist.of(context)
    }
}
