package com.example.app;

import android.util.Log;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.Socket;
import java.util.zip.ZipFile;

class Wrappers {
    static class Session implements Closeable {
        private final Socket socket;

        Session(Socket socket) {
            this.socket = socket;
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }
    }

    Session connect(String host) throws IOException {
        return new Session(new Socket(host, 7));
    }

    void streamsOfASocket(String host) throws IOException {
        try (Socket socket = new Socket(host, 7)) {
            PrintWriter out = new PrintWriter(socket.getOutputStream(), true);
            out.println("ping");
        }
    }

    void outerCloses(File file) throws IOException {
        FileReader source = new FileReader(file);
        try (BufferedReader lines = new BufferedReader(source)) {
            lines.readLine();
        }
    }

    void ownCloseable(String host) throws IOException {
        Session session = connect(host); // expect: unclosed-resource
        Log.d("session", "open " + session.hashCode());
    }

    int entries(File file) throws IOException {
        return new ZipFile(file).size(); // expect: unclosed-resource
    }
}
