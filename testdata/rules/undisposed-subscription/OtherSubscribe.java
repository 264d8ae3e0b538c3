package com.example.app;

import android.app.Activity;
import io.reactivex.rxjava3.core.Single;
import io.reactivex.rxjava3.disposables.Disposable;
import java.util.ArrayList;
import java.util.List;

class Newsletter {
    void subscribe(Runnable confirmed) {
        confirmed.run();
    }
}

class SignUpActivity extends Activity {
    private final List<Disposable> handles = new ArrayList<>();

    void signUp(Newsletter newsletter, Single<String> reply) {
        newsletter.subscribe(this::finish);
        handles.add(reply.subscribe(text -> setTitle(text)));
        reply.subscribe(text -> setTitle(text), error -> finish()); // expect: undisposed-subscription
    }

    @Override
    protected void onDestroy() {
        for (Disposable handle : handles) handle.dispose();
        super.onDestroy();
    }
}
