package com.example.app;

import android.app.Activity;
import android.util.Log;
import io.reactivex.Observable;
import io.reactivex.disposables.Disposable;
import io.reactivex.schedulers.Schedulers;
import javax.inject.Inject;

class LookupActivity extends Activity {
    @Inject Observable<String> results;
    private Disposable running;

    void search() {
        if (running != null) running.dispose();
        running = results.subscribeOn(Schedulers.io()).subscribe(this::setTitle); // expect: undisposed-subscription
    }

    void log() {
        results.subscribe(text -> Log.d("lookup", text));
    }

    void show() {
        results.map(String::trim).subscribe(text -> setTitle(text)); // expect: undisposed-subscription
    }
}
