package com.example.app;

import android.graphics.Canvas;
import android.graphics.DashPathEffect;
import android.graphics.Paint;

public class AxisRenderer {
    private final Paint ink = new Paint();

    public void render(Canvas canvas, float width) {
        ink.setPathEffect(new DashPathEffect(DASHES, 0)); // expect: alloc-in-draw
        canvas.drawLine(0, 0, width, 0, ink);
    }

    public Paint legendPaint() {
        return new Paint(ink);
    }

    private static final float[] DASHES = new float[] {4, 4};
}
