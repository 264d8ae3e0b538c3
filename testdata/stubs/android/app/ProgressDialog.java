package android.app;

import android.content.Context;

public class ProgressDialog extends Dialog {
    public ProgressDialog(Context context) {}
}
