package com.example.app

import android.content.Context
import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.LinearGradient
import android.graphics.Paint
import android.graphics.Path
import android.graphics.Shader
import android.util.SparseArray
import android.view.View

class TextureBadge(context: Context) : View(context) {
    private val ink = Paint()
    private var drawnWidth = 0
    private lateinit var shape: Path
    private val icons = SparseArray<Bitmap>()

    override fun onDraw(canvas: Canvas) {
        check(width > 0) { StringBuilder("no width").toString() }
        if (drawnWidth != width) {
            drawnWidth = width
            ink.shader = LinearGradient(0f, 0f, width.toFloat(), 0f, Color.RED, Color.BLUE, Shader.TileMode.CLAMP)
        }
        if (!::shape.isInitialized) shape = Path()
        val icon = icons[0] ?: BitmapFactory.decodeResource(resources, R.drawable.icon).also { icons.put(0, it) }
        canvas.drawBitmap(icon, 0f, 0f, ink)
        canvas.drawBitmap(Bitmap.createScaledBitmap(icon, 8, 8, true), 0f, 0f, ink) // expect: alloc-in-draw
    }
}
