package com.example.app;

import android.app.Activity;
import android.os.Handler;
import android.os.Looper;

class NapActivity extends Activity {
    private final Handler handler = new Handler(Looper.getMainLooper());

    @Override
    protected void onStart() {
        super.onStart();
        handler.postDelayed(this::finish, 60_000);
    }

    @Override
    protected void onStop() {
<<<<<<< ours
        handler.removeCallbacksAndMessages(null);
=======
        super.onStop();
>>>>>>> theirs
    }
}
