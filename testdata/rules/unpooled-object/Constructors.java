package com.example.app;

import android.os.Handler;
import android.os.Message;

class Constructors {
    void send(Handler handler, int code, char grade) {
        Message fresh = new Message(); // expect: unpooled-object
        fresh.obj = new Integer(code); // expect: unpooled-object
        handler.sendMessage(fresh);
        Message pooled = Message.obtain(handler, code);
        pooled.obj = Integer.valueOf(code);
        pooled.sendToTarget();
        handler.obtainMessage(code, new Character(grade)).sendToTarget(); // expect: unpooled-object
        handler.obtainMessage(code, new Double(code)).sendToTarget();
    }

    Integer[] slots() {
        return new Integer[4];
    }
}
