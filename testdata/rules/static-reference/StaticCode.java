package com.example.app;

import android.content.Context;
import android.view.View;
import java.util.function.Predicate;

class StaticCode extends View {
    static final Predicate<View> SHOWN = view -> view.getVisibility() != GONE;
    static Predicate<View> wider;

    StaticCode(Context context) {
        super(context);
        wider = view -> view.getWidth() > getWidth(); // expect: static-inner-instance
    }
}
