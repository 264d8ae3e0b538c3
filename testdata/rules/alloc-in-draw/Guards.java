package com.example.app;

import android.content.Context;
import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Path;
import android.graphics.RectF;
import android.view.View;

class HeatMapView extends View {
    private Paint ink;
    private Bitmap layer;
    private Path contour;
    private boolean dirty = true;
    private boolean selected;

    HeatMapView(Context context) {
        super(context);
    }

    @Override
    protected void onDraw(Canvas canvas) {
        if (layer == null || layer.getWidth() != getWidth()) {
            layer = Bitmap.createBitmap(getWidth(), getHeight(), Bitmap.Config.ARGB_8888);
        }
        if (dirty) {
            trace();
            dirty = false;
        }
        canvas.drawPath(contour, ink());
        if (selected) {
            canvas.drawRect(new RectF(0, 0, getWidth(), getHeight()), ink()); // expect: alloc-in-draw
        }
    }

    private void trace() {
        contour = new Path();
    }

    private Paint ink() {
        if (ink != null) return ink;
        ink = new Paint();
        return ink;
    }
}
