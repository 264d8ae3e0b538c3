package android.widget;

import android.content.Context;
import android.view.View;

public class TextView extends View {
    public TextView(Context context) {
        super(context);
    }
    public native CharSequence getText();
    public native void setText(CharSequence text);
}
