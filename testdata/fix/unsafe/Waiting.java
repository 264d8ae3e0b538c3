import android.app.Activity;
import android.app.ProgressDialog;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

class Waiting extends Activity {
    private ProgressDialog progress;

    @Override
    protected void onStart() {
        super.onStart();
        progress = new ProgressDialog(this);
        progress.show();
    }

    static int total(List<InputStream> inputs) throws IOException {
        int total = 0;
        for (InputStream input : inputs) {
            byte chunk[] = new byte[4096];
            total += input.read(chunk);
        }
        return total;
    }
}
