import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

class Tabs {
	int first(File file) throws IOException {
		InputStream in = new FileInputStream(file);
		return in.read();
	}
}
