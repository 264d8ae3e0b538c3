package com.example.trails.data;

import android.content.Context;

/** Formats distances in the units that the user has chosen. */
public final class Units {
    private static Units instance;

    private final Context context;

    private Units(Context context) {
        this.context = context;
    }

    public static synchronized Units getInstance(Context context) {
        if (instance == null) {
            instance = new Units(context);
        }
        return instance;
    }

    public String distance(int metres) {
        boolean imperial = context.getSharedPreferences("units", Context.MODE_PRIVATE).getBoolean("imperial", false);
        return imperial ? metres / 1609 + " mi" : metres / 1000 + " km";
    }
}
