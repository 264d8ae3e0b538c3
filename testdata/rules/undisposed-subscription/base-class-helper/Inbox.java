package com.example.app;

import io.reactivex.rxjava3.core.Flowable;

public interface Inbox {
    Flowable<Integer> unread();
}
