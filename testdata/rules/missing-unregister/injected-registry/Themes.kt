package com.example.app

import javax.inject.Inject
import javax.inject.Singleton

@Singleton
class Themes @Inject constructor() {
    private val listeners = mutableSetOf<(Int) -> Unit>()

    fun follow(listener: (Int) -> Unit) {
        listeners += listener
    }

    fun unfollow(listener: (Int) -> Unit) {
        listeners -= listener
    }
}
