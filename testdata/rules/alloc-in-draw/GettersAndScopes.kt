package com.example.app

import android.content.Context
import android.graphics.Canvas
import android.graphics.Matrix
import android.graphics.Paint
import android.graphics.RectF
import android.view.View
import androidx.core.graphics.withSave

class DialView(context: Context) : View(context) {
    private val face get() = RectF(0f, 0f, width.toFloat(), height.toFloat()) // expect: alloc-in-draw
    private val ink by lazy { Paint(Paint.ANTI_ALIAS_FLAG) }

    override fun onDraw(canvas: Canvas) {
        canvas.drawOval(face, ink)
        canvas.withSave {
            concat(Matrix()) // expect: alloc-in-draw
        }
        canvas.drawText("N", 0f, ink.fontMetrics.descent, ink) // expect: alloc-in-draw
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val side = minOf(MeasureSpec.getSize(widthSpec), MeasureSpec.getSize(heightSpec))
        setMeasuredDimension(side, side)
    }
}
