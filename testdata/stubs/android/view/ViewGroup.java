package android.view;

import android.content.Context;

public class ViewGroup extends View implements ViewParent {
    public ViewGroup(Context context) {
        super(context);
    }
    public native void removeView(View view);
}
