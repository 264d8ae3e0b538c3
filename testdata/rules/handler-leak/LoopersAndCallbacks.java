package com.example.app;

import android.app.Activity;
import android.app.Service;
import android.os.Handler;
import android.os.HandlerThread;
import android.os.Looper;
import android.os.Message;

abstract class PollService extends Service {
    private HandlerThread thread;
    private Handler worker;

    @Override
    public void onCreate() {
        super.onCreate();
        thread = new HandlerThread("poll");
        thread.start();
        worker = new Handler(thread.getLooper());
        worker.postDelayed(this::stopSelf, 60_000);
    }

    @Override
    public void onDestroy() {
        thread.quit();
        super.onDestroy();
    }
}

class IdleActivity extends Activity implements Handler.Callback {
    private final Handler handler = new Handler(Looper.getMainLooper(), this);

    @Override
    public void onUserInteraction() {
        handler.sendEmptyMessageDelayed(0, 300_000); // expect: handler-leak
    }

    @Override
    public boolean handleMessage(Message message) {
        finish();
        return true;
    }
}
