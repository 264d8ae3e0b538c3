package com.example.trails.ui

import android.content.Context
import android.graphics.Canvas
import android.graphics.Paint
import android.util.AttributeSet
import android.view.View

class ElevationView(context: Context, attributes: AttributeSet?) : View(context, attributes) {
    var profile = FloatArray(0)

    override fun onDraw(canvas: Canvas) {
        val paint = Paint(Paint.ANTI_ALIAS_FLAG)
        canvas.drawLines(profile, paint)
    }
}
