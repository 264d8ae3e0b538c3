package android.webkit;

import android.content.Context;
import android.view.ViewGroup;

public class WebView extends ViewGroup {
    public WebView(Context context) {
        super(context);
    }
    public native void loadUrl(String url);
    public native void destroy();
}
