package com.example.app;

import android.content.Context;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Path;
import android.graphics.Rect;
import android.graphics.RectF;
import android.widget.FrameLayout;

class GaugeLayout extends FrameLayout {
    private final Paint ink = new Paint();
    private RectF arc;

    GaugeLayout(Context context) {
        super(context);
    }

    @Override
    protected void onSizeChanged(int width, int height, int oldWidth, int oldHeight) {
        arc = new RectF(0, 0, width, height);
    }

    @Override
    protected void onLayout(boolean changed, int left, int top, int right, int bottom) {
        int[] origin = new int[2]; // expect: alloc-in-draw
        getLocationInWindow(origin);
    }

    @Override
    protected void dispatchDraw(Canvas canvas) {
        if (arc == null) throw new IllegalStateException("not laid out");
        Path outline = new Path(); // expect: alloc-in-draw
        outline.addOval(arc, Path.Direction.CW);
        canvas.drawPath(outline, ink);
    }

    @Override
    public boolean performClick() {
        invalidate(new Rect(0, 0, 10, 10));
        return super.performClick();
    }
}
