import android.content.Context;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketAddress;

class Units {
    private static Units instance;
    private final Context context;

    private Units(Context context) {
        this.context = context;
    }

    static Units getInstance(Context context) {
        if (instance == null) {
            instance = new Units(context);
        }
        return instance;
    }

    static void trim() {
        System.out.println("trimming");
        System.gc();
    }

    static Socket connect(SocketAddress address) throws IOException {
        Socket socket = new Socket();
        socket.connect(address);
        return socket;
    }
}
