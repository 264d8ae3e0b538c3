package androidx.lifecycle;

public class ViewModel {
    protected native void onCleared();
}
