package android.app;

public class Dialog {
    public native void show();
    public native void dismiss();
}
