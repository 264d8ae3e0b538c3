import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

class Uncertain {
    void closeWouldThrow() {
        InputStream in = open();
        System.out.println(in.markSupported());
    }

    private InputStream open() {
        try {
            return new FileInputStream("notes");
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    String trimsAsItGoes(List<String> parts) {
        String text = "";
        for (String part : parts) {
            text = (text + part).trim() + text;
        }
        return text;
    }

    String readAfterFailure(List<String> parts) {
        String text = "";
        try {
            for (String part : parts) {
                text += Integer.parseInt(part);
            }
        } catch (NumberFormatException e) {
            System.out.println(text);
        }
        return text;
    }

    void explained() {
        System.out.println("measuring");
        // The measurement needs an empty heap.
        System.gc();
    }
}
