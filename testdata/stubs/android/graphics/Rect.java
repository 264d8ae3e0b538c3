package android.graphics;

public class Rect {
    public int left;
    public int top;
    public int right;
    public int bottom;
    public Rect() {}
    public Rect(int left, int top, int right, int bottom) {
        set(left, top, right, bottom);
    }
    public void set(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }
    public void setEmpty() {
        set(0, 0, 0, 0);
    }
    public void offset(int x, int y) {
        set(left + x, top + y, right + x, bottom + y);
    }
}
