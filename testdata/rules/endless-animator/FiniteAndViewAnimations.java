package com.example.app;

import android.animation.ObjectAnimator;
import android.app.Activity;
import android.view.View;
import android.view.animation.Animation;
import android.view.animation.RotateAnimation;

class LoadingActivity extends Activity {
    void spin(View wheel) {
        RotateAnimation turn = new RotateAnimation(0, 360);
        turn.setRepeatCount(Animation.INFINITE);
        wheel.startAnimation(turn);
    }

    void nudge(View wheel) {
        ObjectAnimator shake = ObjectAnimator.ofFloat(wheel, "translationX", 0, 8);
        shake.setRepeatCount(3);
        shake.start();
    }

    void blink(View wheel) {
        ObjectAnimator fade = ObjectAnimator.ofFloat(wheel, "alpha", 0, 1); // expect: endless-animator
        fade.setRepeatCount(ObjectAnimator.INFINITE);
        fade.start();
    }
}
