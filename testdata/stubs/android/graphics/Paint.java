package android.graphics;

public class Paint {
    private int color;
    public int getColor() {
        return color;
    }
    public void setColor(int color) {
        this.color = color;
    }
    public void reset() {
        color = 0;
    }
}
