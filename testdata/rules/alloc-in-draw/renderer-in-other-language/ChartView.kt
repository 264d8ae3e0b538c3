package com.example.app

import android.content.Context
import android.graphics.Canvas
import android.view.View

class ChartView(context: Context) : View(context) {
    private val axis = AxisRenderer()
    private val legend = axis.legendPaint()

    override fun onDraw(canvas: Canvas) {
        axis.render(canvas, width.toFloat())
        canvas.drawText("Rainfall", 0f, 0f, legend)
    }
}
