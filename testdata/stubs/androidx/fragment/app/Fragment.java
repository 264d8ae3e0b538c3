package androidx.fragment.app;

import android.os.Bundle;
import android.view.View;
import androidx.lifecycle.LifecycleOwner;

public class Fragment implements LifecycleOwner {
    public native void onCreate(Bundle state);
    public native void onViewCreated(View view, Bundle state);
    public native void onResume();
    public native void onSaveInstanceState(Bundle state);
    public native void onDestroyView();
    public native void onDestroy();
    public native LifecycleOwner getViewLifecycleOwner();
}
