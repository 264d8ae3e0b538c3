package androidx.recyclerview.widget;

import android.content.Context;
import android.view.ViewGroup;

public class RecyclerView extends ViewGroup {
    public RecyclerView(Context context) {
        super(context);
    }
    public native Adapter<?> getAdapter();
    public native void setAdapter(Adapter<?> adapter);
    public static class Adapter<Holder> {}
}
