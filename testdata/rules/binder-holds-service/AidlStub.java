package com.example.app;

import android.app.Service;
import android.content.Intent;
import android.os.IBinder;
import com.example.remote.IPrinter;

class PrintService extends Service {
    private final IPrinter.Stub binder = new IPrinter.Stub() { // expect: binder-holds-service
        @Override
        public void stop() {
            stopSelf();
        }
    };

    @Override
    public IBinder onBind(Intent intent) {
        return binder;
    }
}
