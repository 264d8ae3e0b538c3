package com.example.app

import android.graphics.Canvas
import android.graphics.Color
import android.graphics.LinearGradient
import android.graphics.Paint
import android.graphics.Path
import android.graphics.Rect
import android.graphics.Shader
import android.graphics.drawable.Drawable
import androidx.recyclerview.widget.RecyclerView

class Dividers : RecyclerView.ItemDecoration() {
    private val ink = Paint().apply { color = Color.GRAY }

    override fun onDrawOver(canvas: Canvas, parent: RecyclerView, state: RecyclerView.State) {
        for (index in 0 until parent.childCount) {
            val bounds = Rect() // expect: alloc-in-draw
            parent.getDecoratedBoundsWithMargins(parent.getChildAt(index), bounds)
            canvas.drawRect(bounds, ink)
        }
    }
}

abstract class Glow : Drawable() {
    private val ink = Paint()
    private var outline: Path? = null

    override fun draw(canvas: Canvas) {
        ink.shader = LinearGradient(0f, 0f, 1f, 1f, Color.RED, Color.BLUE, Shader.TileMode.CLAMP) // expect: alloc-in-draw
        canvas.drawPath(outline ?: Path().also { outline = it }, ink)
        canvas.drawRect(bounds, ink)
    }
}

class Poster {
    fun draw(): Rect = Rect(0, 0, 210, 297)
}
