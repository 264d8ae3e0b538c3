package com.example.app;

import android.view.LayoutInflater;
import android.view.View;
import android.view.ViewGroup;
import android.widget.BaseAdapter;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;

abstract class AlwaysInflates extends BaseAdapter {
    @Override
    public View getView(int position, View recycled, ViewGroup parent) {
        View row = LayoutInflater.from(parent.getContext()).inflate(R.layout.row, parent, false); // expect: alloc-in-bind
        row.setOnClickListener(view -> view.setTag(new SimpleDateFormat("HH:mm", Locale.UK).format(new Date())));
        return row;
    }
}

abstract class Recycles extends BaseAdapter {
    @Override
    public View getView(int position, View recycled, ViewGroup parent) {
        View row = recycled;
        if (row == null) {
            row = LayoutInflater.from(parent.getContext()).inflate(R.layout.row, parent, false);
        }
        row.setContentDescription("Row " + position);
        return row;
    }
}

abstract class RecyclesInline extends BaseAdapter {
    private LayoutInflater inflater;

    @Override
    public View getView(int position, View recycled, ViewGroup parent) {
        return recycled != null ? recycled : inflater.inflate(R.layout.row, parent, false);
    }
}
