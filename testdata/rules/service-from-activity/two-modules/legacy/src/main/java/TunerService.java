package com.example.app;

import android.app.Service;
import android.media.AudioManager;
import android.os.Vibrator;

abstract class TunerService extends Service {
    AudioManager audio() {
        return (AudioManager) getSystemService(AUDIO_SERVICE); // expect: service-from-activity
    }

    Vibrator vibrator() {
        return (Vibrator) getSystemService(VIBRATOR_SERVICE);
    }
}
