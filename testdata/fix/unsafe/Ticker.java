import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.view.View;
import android.widget.TextView;
import androidx.fragment.app.Fragment;
import io.reactivex.rxjava3.core.Observable;
import io.reactivex.rxjava3.disposables.Disposable;
import java.util.concurrent.TimeUnit;

class Ticker extends Fragment {
    private final Handler handler = new Handler(Looper.getMainLooper());
    private TextView time;
    private TextView hint;
    private Disposable ticks;

    @Override
    public void onViewCreated(View view, Bundle state) {
        time = view.findViewById(1);
        hint = view.findViewById(2);
        start();
    }

    private void start() {
        if (ticks != null) {
            ticks.dispose();
        }
        ticks = Observable.interval(1, TimeUnit.SECONDS).subscribe(tick -> time.setText("" + tick));
        time.setOnClickListener(clicked -> start());
        handler.postDelayed(() -> hint.setText(""), 500);
    }

    @Override
    public void onDestroy() {
        super.onDestroy();
        ticks.dispose();
    }
}
