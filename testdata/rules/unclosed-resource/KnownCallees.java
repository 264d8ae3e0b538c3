package com.example.app;

import com.acme.Archive;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;

class KnownCallees {
    Socket tuned() throws IOException {
        Socket socket = new Socket();
        note(socket);
        return socket;
    }

    private void note(Socket socket) {}

    int firstByte(Archive archive) throws IOException {
        InputStream entry = archive.fetch("cover"); // expect: unclosed-resource
        return entry.read();
    }

    int nextByte(Archive archive) throws IOException {
        InputStream shared = archive.current();
        return shared.read();
    }
}
