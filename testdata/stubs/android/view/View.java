package android.view;

import android.content.Context;
import android.graphics.Canvas;

public class View {
    public View(Context context) {}
    public interface OnClickListener { void onClick(View view); }
    public native void setOnClickListener(OnClickListener listener);
    public native int getWidth();
    public native ViewParent getParent();
    public native <T extends View> T findViewById(int id);
    public native boolean postDelayed(Runnable task, long delay);
    public native boolean removeCallbacks(Runnable task);
    protected native void onDraw(Canvas canvas);
}
