package com.example.app;

import android.app.Activity;
import android.hardware.Camera;
import android.media.MediaRecorder;

class MemoActivity extends Activity {
    private MediaRecorder recorder;
    private Camera camera;

    @Override
    protected void onResume() {
        super.onResume();
        recorder = new MediaRecorder(); // expect: unreleased-resource
        recorder.start();
        camera = Camera.open();
    }

    void stopRecording() {
        recorder.release();
    }

    @Override
    protected void onPause() {
        Camera open = camera;
        camera = null;
        if (open != null) open.release();
        super.onPause();
    }
}
