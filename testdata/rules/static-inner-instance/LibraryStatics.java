package com.example.app;

import android.app.Activity;
import android.app.Application;

class LibraryStatics extends Activity {
    void catchCrashes() {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> finish()); // expect: static-inner-instance
    }

    void logCrashes() {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> error.printStackTrace());
    }
}

class CrashApplication extends Application {
    @Override
    public void onCreate() {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> getFilesDir().list());
    }
}
