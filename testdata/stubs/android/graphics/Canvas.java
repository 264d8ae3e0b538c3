package android.graphics;

public class Canvas {
    public native Rect getClipBounds();
    public native boolean getClipBounds(Rect bounds);
    public void drawRect(Rect rect, Paint paint) {
        System.out.println(rect.left + " " + rect.top + " " + rect.right + " " + rect.bottom + " " + paint.getColor());
    }
}
