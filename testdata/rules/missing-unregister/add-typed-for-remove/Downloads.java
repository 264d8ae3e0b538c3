package com.example.app;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

public final class Downloads {
    public interface Watcher {
        void onProgress(int percent);
    }

    private static final Downloads INSTANCE = new Downloads();
    private final List<Watcher> watchers = new CopyOnWriteArrayList<>();

    public static Downloads get() {
        return INSTANCE;
    }

    public void watch(Watcher watcher) {
        watchers.add(watcher);
    }

    public void forget(Watcher watcher) {
        watchers.remove(watcher);
    }
}
