import android.app.Activity;
import android.app.ProgressDialog;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.os.AsyncTask;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.webkit.WebView;
import io.reactivex.rxjava3.core.Observable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

class Radio extends Activity {
    static Radio current;
    static final List<Activity> OPEN = new ArrayList<>();
    private final Handler handler = new Handler(Looper.getMainLooper());
    private WebView page;

    @Override
    protected void onCreate(Bundle state) {
        current = this;
        OPEN.add(this);
        page = findViewById(1);
        page.loadUrl("about:blank");
        handler.postDelayed(() -> setTitle("Still there?"), 60_000);
        Observable.interval(1, TimeUnit.SECONDS).subscribe(second -> setTitle(second + " s"));
        new ProgressDialog(this).show();
        new AsyncTask<Void, Void, String>() {
            @Override
            protected String doInBackground(Void... nothing) {
                return "Radio";
            }

            @Override
            protected void onPostExecute(String name) {
                setTitle(name);
            }
        }.execute();
    }

    @Override
    protected void onStart() {
        registerReceiver(new BroadcastReceiver() {
            @Override
            public void onReceive(Context context, Intent intent) {
                finish();
            }
        }, new IntentFilter());
    }
}
