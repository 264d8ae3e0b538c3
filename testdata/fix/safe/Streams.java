import android.content.Context;
import android.content.res.TypedArray;
import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Properties;

class Streams {
    int neverClosed(File file) throws IOException {
        InputStream in = new FileInputStream(file); // the header
        // Only the first byte matters.
        return in.read();
    }

    String neededLater(SQLiteDatabase notes) {
        Cursor cursor = notes.rawQuery("select title from notes", null);
        cursor.moveToNext();
        String title = cursor.getString(0);
        return "Title: " + title;
    }

    boolean closedOnOnePath(SQLiteDatabase notes) {
        Cursor cursor = notes.rawQuery("select 1", null);
        if (!cursor.moveToNext()) {
            return false;
        }
        cursor.close();
        return true;
    }

    void joinsItsTry(File file) {
        try {
            FileWriter writer = new FileWriter(file);
            BufferedWriter buffered = new BufferedWriter(writer);
            buffered.write("done");
            buffered.close();
        } catch (IOException e) {
            e.printStackTrace();
        }
    }

    void two(File from, File to) throws IOException {
        InputStream in = new FileInputStream(from);
        OutputStream out = new FileOutputStream(to);
        out.write(in.read());
        in.close();
        out.close();
    }

    void declaredEarlier(File file) {
        OutputStream out = null;
        try {
            out = new FileOutputStream(file);
            out.write(1);
            out.close();
        } catch (IOException e) {
            e.printStackTrace();
        }
    }

    void unnamed(Properties settings, File file) throws IOException {
        settings.load(new FileInputStream(file));
    }

    int openedInBranches(File file, File fallback) throws IOException {
        InputStream in;
        if (file.exists()) {
            in = new FileInputStream(file);
        } else {
            in = new FileInputStream(fallback);
        }
        int first = in.read();
        in.close();
        return first;
    }

    int notCloseableAtThisLevel(Context context, int[] attributes) {
        TypedArray style = context.obtainStyledAttributes(attributes);
        return style.getInt(0, 0);
    }
}
