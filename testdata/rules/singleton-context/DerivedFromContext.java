package com.example.app;

import android.content.Context;
import android.view.LayoutInflater;
import java.io.File;

class Library {
    private static Library instance;
    private final LayoutInflater inflater;
    private final File folder;
    private final String label;

    private Library(Context context) {
        inflater = LayoutInflater.from(context); // expect: singleton-context
        folder = context.getFilesDir();
        label = context.getString(R.string.library);
    }

    static Library getInstance(Context context) {
        if (instance == null) instance = new Library(context);
        return instance;
    }
}
