package com.example.app;

import android.app.Activity;
import java.util.concurrent.TimeUnit;
import rx.Observable;
import rx.Subscription;
import rx.subscriptions.CompositeSubscription;

class TickActivity extends Activity {
    private final CompositeSubscription all = new CompositeSubscription();
    private Subscription seconds;
    private Subscription minutes;

    @Override
    protected void onStart() {
        super.onStart();
        seconds = Observable.interval(1, TimeUnit.SECONDS).subscribe(tick -> setTitle("s" + tick));
        minutes = Observable.interval(1, TimeUnit.MINUTES).subscribe(tick -> setTitle("m" + tick)); // expect: undisposed-subscription
        all.add(Observable.interval(1, TimeUnit.HOURS).subscribe(tick -> recreate()));
    }

    @Override
    protected void onStop() {
        if (seconds != null && !seconds.isUnsubscribed()) seconds.unsubscribe();
        all.clear();
        super.onStop();
    }
}
