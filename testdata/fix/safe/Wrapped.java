import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.util.Objects;
import java.util.concurrent.Callable;

public class Wrapped {
    static Callable<Integer> firstLetter(File file, String charset) {
        return () -> {
            InputStream input = new FileInputStream(file);
            input.skip(1);
            Reader reader = new InputStreamReader(input, charset);
            int letter = reader.read();
            reader.close();
            return letter;
        };
    }

    static String start(File file, File fallback) throws IOException {
        InputStream input;
        if (file.exists()) {
            input = new FileInputStream(file);
        } else {
            input = new FileInputStream(fallback);
        }
        Reader reader = new InputStreamReader(input);
        char[] letters = new char[3];
        int count = reader.read(letters);
        reader.close();
        return String.valueOf(letters, 0, count);
    }

    static void mark(File file, boolean appends) throws IOException {
        OutputStream output = null;
        if (appends) {
            output = new FileOutputStream(file, true);
        }
        Objects.requireNonNull(output);
        output.write(1);
        output.close();
    }

    static int sum(File file) throws IOException {
        InputStream input = new FileInputStream(file);
        var first = input.read();
        input.close();
        return Math.addExact(first, 1);
    }

    static int size(File file, int mode) throws IOException {
        switch (mode) {
            case 0:
                return 0;
            default:
                InputStream input = new FileInputStream(file);
                byte all[] = input.readAllBytes();
                input.close();
                return Math.max(all.length, mode);
        }
    }

    static void copy(InputStream input, File file) throws IOException {
        OutputStream output = new BufferedOutputStream(new FileOutputStream(file));
        try {
            input.transferTo(output);
        } finally {
            output.flush();
            if (output != null) {
                output.close();
            }
        }
    }

    static int peek(File file) {
        try {
            return new FileInputStream(file)
                    .read();
        } catch (IOException e) {
            return -1;
        }
    }

    public static void main(String[] arguments) throws Exception {
        File file = File.createTempFile("wrapped", null);
        file.deleteOnExit();
        copy(new java.io.ByteArrayInputStream("maple".getBytes()), file);
        System.out.println(firstLetter(file, "UTF-8").call() + start(file, file));
        System.out.println(sum(file) + " " + size(file, 1) + " " + peek(file));
    }
}
