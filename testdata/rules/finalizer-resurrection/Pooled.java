package com.example.app;

import android.util.Log;
import java.util.ArrayList;
import java.util.List;

class Packet {
    private static final List<Packet> SPARE = new ArrayList<>();

    static Packet take() {
        return SPARE.isEmpty() ? new Packet() : SPARE.remove(0);
    }

    @Override
    protected void finalize() {
        SPARE.add(this); // expect: finalizer-resurrection
    }
}

class Handle {
    private static int collected;

    @Override
    protected void finalize() throws Throwable {
        Handle self = this;
        Log.w("handle", "not closed: " + self);
        collected++;
        super.finalize();
    }
}
