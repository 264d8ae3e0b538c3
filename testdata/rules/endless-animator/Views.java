package com.example.app;

import android.animation.ValueAnimator;
import android.content.Context;
import android.view.View;

class PulseView extends View {
    private final ValueAnimator pulse = ValueAnimator.ofFloat(0, 1);
    private final ValueAnimator glow = ValueAnimator.ofFloat(0, 1); // expect: endless-animator

    PulseView(Context context) {
        super(context);
        pulse.setRepeatCount(ValueAnimator.INFINITE);
        pulse.addUpdateListener(animator -> invalidate());
        glow.setRepeatCount(-1);
        glow.addUpdateListener(animator -> invalidate());
    }

    @Override
    protected void onAttachedToWindow() {
        super.onAttachedToWindow();
        pulse.start();
        glow.start();
    }

    @Override
    protected void onDetachedFromWindow() {
        pulse.end();
        super.onDetachedFromWindow();
    }
}
