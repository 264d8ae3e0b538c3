import android.app.Service;
import android.os.Binder;

class Playback extends Service {
    final Binder binder = new LocalBinder();

    class LocalBinder extends Binder {
        Playback getService() {
            return Playback.this;
        }
    }
}
