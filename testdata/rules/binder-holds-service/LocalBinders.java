package com.example.app;

import android.app.Service;
import android.content.Intent;
import android.os.Binder;
import android.os.IBinder;

class StepService extends Service {
    private final IBinder binder = new Local();

    class Local extends Binder { // expect: binder-holds-service
        StepService service() {
            return StepService.this;
        }
    }

    @Override
    public IBinder onBind(Intent intent) {
        return binder;
    }
}

class SleepService extends Service {
    private final Local binder = new Local(this);

    static class Local extends Binder {
        SleepService service;

        Local(SleepService service) {
            this.service = service;
        }
    }

    @Override
    public IBinder onBind(Intent intent) {
        return binder;
    }

    @Override
    public void onDestroy() {
        binder.service = null;
        super.onDestroy();
    }
}
