package com.example.app;

import android.app.Activity;

class OwnRunnable extends Activity implements Runnable {
    private volatile boolean running;

    @Override
    protected void onResume() {
        running = true;
        new Thread(this).start();
    }

    @Override
    protected void onPause() {
        running = false;
    }

    @Override
    public void run() {
        while (running) {
            getFilesDir().list();
        }
    }
}

class Unstoppable extends Activity implements Runnable {
    @Override
    protected void onResume() {
        new Thread(this).start(); // expect: background-task-leak
    }

    @Override
    public void run() {
        while (true) {
            getFilesDir().list();
        }
    }
}
