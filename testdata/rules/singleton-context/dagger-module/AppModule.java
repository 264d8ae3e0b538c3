package com.example.app;

import android.content.Context;
import dagger.Module;
import dagger.Provides;
import javax.inject.Singleton;

@Module
class AppModule {
    @Provides
    @Singleton
    Snackbars snackbars(Context context) {
        return new Snackbars(context);
    }
}
