package com.example.app;

import android.app.Activity;
import android.os.Handler;
import android.os.Looper;
import android.os.Message;

class PairingActivity extends Activity {
    private final Handler replies = new Handler(Looper.getMainLooper()) {
        @Override
        public void handleMessage(Message message) {
            setTitle("Timed out");
        }
    };

    void pair() {
        replies.sendEmptyMessageDelayed(1, 30_000); // expect: handler-leak
    }
}

class PrintActivity extends Activity {
    private static final int TIMEOUT = 1;
    private final Handler replies = new Handler(Looper.getMainLooper()) {
        @Override
        public void handleMessage(Message message) {
            setTitle("Timed out");
        }
    };

    void print() {
        replies.sendMessageDelayed(replies.obtainMessage(TIMEOUT), 30_000);
    }

    @Override
    protected void onDestroy() {
        replies.removeMessages(TIMEOUT);
        super.onDestroy();
    }
}

class FaxActivity extends Activity {
    private final Handler replies = new Handler(Looper.getMainLooper()) { // expect: handler-leak
        @Override
        public void handleMessage(Message message) {
            setTitle("Sent");
        }
    };

    void send() {
        replies.sendEmptyMessage(1);
    }
}
