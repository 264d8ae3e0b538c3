package android.os;

public class Message {
    public int what;
    public static native Message obtain();
}
