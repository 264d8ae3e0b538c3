package android.os;

public class Handler {
    public Handler() {}
    public Handler(Looper looper) {}
    public native void handleMessage(Message message);
    public native boolean postDelayed(Runnable task, long delay);
    public native void removeCallbacks(Runnable task);
    public native void removeCallbacksAndMessages(Object token);
}
