package androidx.lifecycle;

public class LiveData<T> {
    public native void observe(LifecycleOwner owner, Observer<? super T> observer);
}
