package com.example.app;

import android.content.Context;
import android.view.View;

class GameView extends View {
    private Loop loop;

    GameView(Context context) {
        super(context);
    }

    @Override
    protected void onAttachedToWindow() {
        super.onAttachedToWindow();
        loop = new Loop();
        loop.start();
        new Loop().start(); // expect: background-task-leak
    }

    @Override
    protected void onDetachedFromWindow() {
        loop.finish();
        super.onDetachedFromWindow();
    }

    private class Loop extends Thread {
        private volatile boolean running = true;

        void finish() {
            running = false;
        }

        @Override
        public void run() {
            while (running) postInvalidate();
        }
    }
}
