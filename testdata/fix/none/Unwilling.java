import android.app.Activity;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;

class Unwilling extends Activity {
    // The wrapper that is closed does not exist yet where the first failure can come.
    static void store(Object value, File file, boolean packs) throws IOException {
        OutputStream output = new FileOutputStream(file);
        if (packs) {
            output = new GZIPOutputStream(output);
        }
        ObjectOutputStream objects = new ObjectOutputStream(output);
        objects.writeObject(value);
        objects.close();
    }

    // An interrupt would only make it go on sooner.
    void greet() {
        new Thread(() -> {
            try {
                Thread.sleep(5000);
            } catch (InterruptedException e) {
                e.printStackTrace();
            }
            setTitle("hello");
        }).start();
    }

    static void measure() {
        System.out.println("Collecting garbage");
        System.gc();
    }
}
