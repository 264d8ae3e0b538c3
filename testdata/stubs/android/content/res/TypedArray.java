package android.content.res;

public class TypedArray {
    public native int getInt(int index, int fallback);
    public native void recycle();
}
