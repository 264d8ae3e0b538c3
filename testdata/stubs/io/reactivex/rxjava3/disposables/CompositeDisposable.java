package io.reactivex.rxjava3.disposables;

public class CompositeDisposable {
    public native boolean add(Disposable disposable);
    public native void clear();
}
