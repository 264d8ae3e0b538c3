package com.example.app;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;

class Forms {
    String prepended(String digits, int width) {
        while (digits.length() < width) {
            digits = "0" + digits; // expect: string-concat-in-loop
        }
        return digits;
    }

    String lines(BufferedReader reader) throws IOException {
        String all = "";
        String line;
        while ((line = reader.readLine()) != null) {
            all += line + "\n"; // expect: string-concat-in-loop
        }
        return all;
    }

    String built(List<String> words) {
        StringBuilder all = new StringBuilder();
        int length = 0;
        String last = "";
        for (String word : words) {
            all.append(word + " ");
            length += word.length();
            last = word + length;
        }
        return all + last;
    }

    String firstOnly(List<String> words) {
        String label = "First: ";
        for (String word : words) {
            if (!word.isEmpty()) {
                label += word;
                break;
            }
        }
        return label;
    }
}
