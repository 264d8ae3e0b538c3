package com.example.app;

import android.content.Context;
import android.content.SharedPreferences;

class Prices {
    private static volatile Prices instance;
    private final Context context;

    private Prices(Context context) {
        this.context = context; // expect: singleton-context
    }

    static Prices getInstance(Context context) {
        if (instance == null) {
            synchronized (Prices.class) {
                if (instance == null) instance = new Prices(context);
            }
        }
        return instance;
    }
}

class Taxes {
    private static Taxes instance;
    private final Context context;

    private Taxes(Context context) {
        this.context = context;
    }

    static synchronized Taxes getInstance(Context context) {
        if (instance == null) instance = new Taxes(context.getApplicationContext());
        return instance;
    }
}

class Rates {
    private static Rates instance;
    private final SharedPreferences preferences;

    private Rates(Context context) {
        preferences = context.getSharedPreferences("rates", 0);
    }

    static Rates getInstance(Context context) {
        if (instance == null) instance = new Rates(context);
        return instance;
    }
}
