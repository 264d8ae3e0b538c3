package com.example.app;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;

class CostlyObjects {
    int matches(List<String> lines, List<String> patterns) {
        int count = 0;
        for (String line : lines) {
            if (Pattern.compile("[0-9]+").matcher(line).find()) count++; // expect: alloc-in-loop
        }
        for (String pattern : patterns) {
            if (Pattern.compile(pattern).matcher("sample").find()) count++;
        }
        return count;
    }

    void write(List<Object> events, List<String> out) {
        events.forEach(event -> out.add(new Gson().toJson(event))); // expect: alloc-in-loop
    }

    void drain(InputStream in, OutputStream out) throws IOException {
        while (in.available() > 0) {
            byte[] chunk = new byte[8 * 1024]; // expect: alloc-in-loop
            out.write(chunk, 0, in.read(chunk));
        }
    }

    void frames(InputStream in, List<byte[]> out) throws IOException {
        while (in.available() > 0) {
            byte[] frame = new byte[in.read()];
            in.read(frame);
            out.add(frame);
        }
    }
}
