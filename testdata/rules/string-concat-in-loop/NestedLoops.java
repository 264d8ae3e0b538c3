package com.example.app;

import android.util.Log;
import java.util.List;

class NestedLoops {
    void print(int[][] grid) {
        for (int[] row : grid) {
            String line = "";
            for (int cell : row) {
                line += cell; // expect: string-concat-in-loop
            }
            Log.d("grid", line);
        }
    }

    void resetEachTime(List<String> names) {
        String label;
        for (String name : names) {
            label = "Name: ";
            label += name;
            Log.d("names", label);
        }
    }
}
