import android.app.Activity;
import android.content.BroadcastReceiver;
import android.content.IntentFilter;

class Sometimes extends Activity {
    private BroadcastReceiver receiver;
    private boolean wanted;

    @Override
    protected void onStart() {
        if (wanted) {
            registerReceiver(receiver, new IntentFilter());
        }
    }
}
