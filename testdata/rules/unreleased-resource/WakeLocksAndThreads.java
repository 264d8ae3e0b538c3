package com.example.app;

import android.app.Service;
import android.content.Intent;
import android.os.HandlerThread;
import android.os.IBinder;
import android.os.PowerManager;
import android.util.Log;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

class SyncService extends Service {
    private PowerManager.WakeLock awake;
    private HandlerThread worker;
    private final ExecutorService uploads = Executors.newFixedThreadPool(2); // expect: unreleased-resource
    private final ExecutorService downloads = Executors.newSingleThreadExecutor();

    @Override
    public void onCreate() {
        super.onCreate();
        PowerManager power = (PowerManager) getSystemService(POWER_SERVICE);
        awake = power.newWakeLock(PowerManager.PARTIAL_WAKE_LOCK, "app:sync");
        awake.acquire();
        worker = new HandlerThread("sync");
        worker.start();
        uploads.execute(() -> Log.d("sync", "up"));
        downloads.execute(() -> Log.d("sync", "down"));
    }

    @Override
    public void onDestroy() {
        if (awake.isHeld()) awake.release();
        worker.getLooper().quit();
        downloads.shutdownNow();
    }

    @Override
    public IBinder onBind(Intent intent) {
        return null;
    }
}
