package com.example.app;

import android.content.Context;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Scanner;
import okio.Buffer;

class InMemoryStreams {
    byte[] pack(int value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(value);
        return bytes.toByteArray();
    }

    String trace(Throwable error) {
        StringWriter text = new StringWriter();
        error.printStackTrace(new PrintWriter(text));
        return text.toString();
    }

    String firstLine(String text) throws IOException {
        return new BufferedReader(new StringReader(text)).readLine();
    }

    String borrowed(InputStream in) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(in));
        return reader.readLine();
    }

    void console(String text) {
        PrintWriter out = new PrintWriter(System.out);
        out.println(text);
        out.flush();
    }

    long measure(String text) {
        Buffer buffer = new Buffer();
        buffer.writeUtf8(text);
        return buffer.size();
    }

    int word(String text) {
        return new Scanner(text).nextInt();
    }

    void dropped(Context context, byte[] bytes) throws IOException {
        context.openFileOutput("state", Context.MODE_PRIVATE).write(bytes); // expect: unclosed-resource
    }
}
