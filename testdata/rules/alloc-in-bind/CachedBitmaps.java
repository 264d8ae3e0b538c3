package com.example.app;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.util.LruCache;
import android.view.View;
import android.widget.ImageView;
import androidx.recyclerview.widget.RecyclerView;
import java.util.List;
import java.util.concurrent.Executor;

abstract class PhotoAdapter extends RecyclerView.Adapter<PhotoAdapter.Holder> {
    private final LruCache<String, Bitmap> cache = new LruCache<>(40);
    private List<String> paths;
    private Executor background;

    @Override
    public void onBindViewHolder(Holder holder, int position) {
        String path = paths.get(position);
        Bitmap photo = cache.get(path);
        if (photo == null) {
            photo = BitmapFactory.decodeFile(path);
            cache.put(path, photo);
        }
        holder.photo.setImageBitmap(photo);
        holder.badge.setImageBitmap(BitmapFactory.decodeResource(holder.badge.getResources(), R.drawable.badge)); // expect: alloc-in-bind
        background.execute(() -> cache.put(path + ".large", BitmapFactory.decodeFile(path + ".large")));
    }

    static class Holder extends RecyclerView.ViewHolder {
        ImageView photo;
        ImageView badge;

        Holder(View view) {
            super(view);
        }
    }
}
