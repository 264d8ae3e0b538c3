package com.example.app

import android.content.Context
import android.graphics.Canvas
import android.graphics.Paint
import android.graphics.Path
import android.graphics.RectF
import android.view.View

class BadgeView(context: Context) : View(context) {
    private val outline = Path()
    private val marks = mutableListOf<Float>()

    override fun onDraw(canvas: Canvas) {
        if (outline.isEmpty && width > 0) trace(outline)
        if (!outline.isEmpty) canvas.drawPath(outline, Paint()) // expect: alloc-in-draw
        if (marks.isEmpty()) canvas.drawPaint(Paint()) // expect: alloc-in-draw
    }

    private fun trace(path: Path) = path.addOval(RectF(0f, 0f, 48f, 48f), Path.Direction.CW)
}
