package com.example.app;

import android.app.Activity;
import android.app.Application;
import android.content.Context;
import android.os.Bundle;
import android.view.View;
import androidx.appcompat.app.AppCompatActivity;
import androidx.lifecycle.AndroidViewModel;
import androidx.lifecycle.ViewModelProvider;
import java.lang.ref.WeakReference;

class CheckoutModel extends AndroidViewModel {
    private Activity host; // expect: viewmodel-holds-ui
    private Context given; // expect: viewmodel-holds-ui
    private final Context app;
    private Context converted;
    private WeakReference<View> anchor;

    CheckoutModel(Application application) {
        super(application);
        app = application;
    }

    void attach(Activity activity, View view) {
        host = activity;
        anchor = new WeakReference<>(view);
    }

    void use(Context context) {
        given = context;
        converted = context.getApplicationContext();
    }
}

class CheckoutActivity extends AppCompatActivity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        CheckoutModel model = new ViewModelProvider(this).get(CheckoutModel.class);
        model.attach(this, findViewById(R.id.pay));
        model.use(this);
    }
}
