package com.example.app;

class EditedPath {
    String resolve(String[] steps) {
        String path = "";
        String trail = "";
        for (String step : steps) {
            if (step.equals("..")) {
                path = path.substring(0, path.lastIndexOf('/'));
            } else {
                path = path + "/" + step;
            }
            trail += step; // expect: string-concat-in-loop
        }
        return path + trail;
    }
}
