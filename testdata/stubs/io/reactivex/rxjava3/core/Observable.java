package io.reactivex.rxjava3.core;

import io.reactivex.rxjava3.disposables.Disposable;

public class Observable<T> {
    public static native Observable<Long> interval(long period, java.util.concurrent.TimeUnit unit);
    public native Disposable subscribe(java.util.function.Consumer<? super T> onNext);
}
