import android.app.Activity;
import android.content.Context;
import android.os.Message;

class Pools extends Activity {
    Message message() {
        return new Message();
    }

    Object wifi() {
        return getSystemService(Context.WIFI_SERVICE);
    }
}
