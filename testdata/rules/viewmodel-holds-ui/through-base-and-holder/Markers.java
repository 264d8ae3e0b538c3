package com.example.app;

import android.view.ViewGroup;

public class Markers {
    private final ViewGroup layer;

    public Markers(ViewGroup layer) {
        this.layer = layer;
    }
}
