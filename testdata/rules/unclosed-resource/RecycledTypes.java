package com.example.app;

import android.content.Context;
import android.content.res.TypedArray;
import android.graphics.Color;
import android.media.MediaMetadataRetriever;
import android.os.Bundle;
import android.os.Parcel;
import android.util.AttributeSet;
import android.view.View;

class RecycledTypes extends View {
    private int tint;

    RecycledTypes(Context context, AttributeSet attrs) {
        super(context, attrs);
        TypedArray style = context.getTheme().obtainStyledAttributes(attrs, R.styleable.Dial, 0, 0); // expect: unclosed-resource
        tint = style.getColor(0, Color.BLACK);
        TypedArray sizes = getResources().obtainTypedArray(R.array.sizes);
        setMinimumWidth(sizes.getInt(0, 0));
        sizes.recycle();
    }

    static byte[] flatten(Bundle state) {
        Parcel parcel = Parcel.obtain(); // expect: unclosed-resource
        parcel.writeBundle(state);
        return parcel.marshall();
    }

    static int size(Bundle state) {
        Parcel parcel = Parcel.obtain();
        parcel.writeBundle(state);
        int size = parcel.dataSize();
        parcel.recycle();
        return size;
    }

    static String title(String path) {
        MediaMetadataRetriever tags = new MediaMetadataRetriever(); // expect: unclosed-resource
        tags.setDataSource(path);
        return tags.extractMetadata(MediaMetadataRetriever.METADATA_KEY_TITLE);
    }
}
