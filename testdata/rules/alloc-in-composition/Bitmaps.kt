package com.example.app

import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.widget.ImageView
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.viewinterop.AndroidView

@Composable
fun Cover(path: String, show: @Composable (Bitmap) -> Unit) {
    show(BitmapFactory.decodeFile(path)) // expect: alloc-in-composition
    show(remember(path) { BitmapFactory.decodeFile(path) })
    AndroidView(factory = { ImageView(it).apply { setImageBitmap(BitmapFactory.decodeFile(path)) } })
}
