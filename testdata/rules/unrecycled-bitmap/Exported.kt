package com.example.app

import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.util.LruCache
import android.view.View
import java.io.OutputStream

fun export(view: View, out: OutputStream) {
    val shot = Bitmap.createBitmap(view.width, view.height, Bitmap.Config.ARGB_8888) // expect: unrecycled-bitmap
    shot.compress(Bitmap.CompressFormat.PNG, 100, out)
}

fun exportAndRecycle(path: String, out: OutputStream) {
    BitmapFactory.decodeFile(path)?.apply {
        compress(Bitmap.CompressFormat.PNG, 100, out)
        recycle()
    }
}

fun borrowed(photo: Bitmap): Int = photo.getPixel(0, 0)

fun cached(cache: LruCache<String, Bitmap>, path: String) {
    val photo = BitmapFactory.decodeFile(path)
    cache.put(path, photo)
}
