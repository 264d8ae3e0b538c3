package com.example.app;

import android.content.Context;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Rect;
import android.view.View;

class CaptionView extends View {
    private final Paint ink = new Paint();
    private final Rect clip = new Rect();
    private final Paint.FontMetrics metrics = new Paint.FontMetrics();

    CaptionView(Context context) {
        super(context);
    }

    @Override
    protected void onDraw(Canvas canvas) {
        canvas.drawRect(canvas.getClipBounds(), ink); // expect: alloc-in-draw
        canvas.getClipBounds(clip);
        ink.getFontMetrics(metrics);
        canvas.drawText("Caption", 0, -ink.getFontMetrics().ascent, ink); // expect: alloc-in-draw
    }
}
