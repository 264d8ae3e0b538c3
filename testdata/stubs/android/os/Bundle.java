package android.os;

public class Bundle {
    public native void putCharSequence(String key, CharSequence value);
}
