import android.content.Context;
import android.os.Handler;
import android.view.View;

class Blinking extends View {
    private final Handler handler = new Handler();
    private boolean isLit;

    Blinking(Context context) {
        super(context);
    }

    void flash() {
        isLit = true;
        handler.postDelayed(() -> isLit = false, 3000);
    }
}
