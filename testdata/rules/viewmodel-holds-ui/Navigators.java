package com.example.app;

import android.os.Bundle;
import androidx.appcompat.app.AppCompatActivity;
import androidx.lifecycle.MutableLiveData;
import androidx.lifecycle.ViewModel;
import androidx.lifecycle.ViewModelProvider;

interface LoginScreen {
    void showError();
}

class LoginModel extends ViewModel {
    private LoginScreen screen; // expect: viewmodel-holds-ui
    final MutableLiveData<String> user = new MutableLiveData<>();

    void setScreen(LoginScreen screen) {
        this.screen = screen;
    }

    @Override
    protected void onCleared() {
        user.setValue(null);
    }
}

class LoginActivity extends AppCompatActivity implements LoginScreen {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        LoginModel model = new ViewModelProvider(this).get(LoginModel.class);
        model.setScreen(this);
        model.user.observe(this, this::setTitle);
    }

    @Override
    public void showError() {}
}
