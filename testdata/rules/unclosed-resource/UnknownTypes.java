package com.example.app;

import com.vendor.archive.Archive;
import com.vendor.archive.Uploader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;

class UnknownTypes {
    int closedOnOnePath(String path) {
        Archive archive = Archive.open(path); // expect: unclosed-resource
        if (archive.isEmpty()) {
            return 0;
        }
        int size = archive.size();
        archive.close();
        return size;
    }

    int neverShownToBeAResource(String path) {
        Archive archive = Archive.open(path);
        return archive.size();
    }

    void givenAway(Uploader uploader, File file) throws IOException {
        uploader.enqueue(new FileInputStream(file));
    }
}
