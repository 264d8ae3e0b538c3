package com.example.app

import android.graphics.Bitmap
import android.graphics.BitmapFactory
import java.util.concurrent.ConcurrentHashMap
import javax.inject.Inject
import javax.inject.Singleton

@Singleton
class Avatars @Inject constructor() {
    private val decoded = ConcurrentHashMap<String, Bitmap>()
    private val latest = ArrayDeque<Bitmap>()

    fun load(path: String): Bitmap = decoded.getOrPut(path) { BitmapFactory.decodeFile(path) } // expect: growing-collection

    fun note(picture: Bitmap) {
        latest.addLast(picture)
        if (latest.size > 10) latest.removeFirst()
    }
}

class Album {
    private val decoded = HashMap<String, Bitmap>()

    fun load(path: String): Bitmap = decoded.getOrPut(path) { BitmapFactory.decodeFile(path) }
}
