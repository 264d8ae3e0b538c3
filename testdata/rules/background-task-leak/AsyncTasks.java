package com.example.app;

import android.app.Activity;
import android.content.Context;
import android.os.AsyncTask;
import android.os.Bundle;
import java.lang.ref.WeakReference;

class ImportActivity extends Activity {
    private Load cancelled;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        new Load().execute(); // expect: background-task-leak
        cancelled = new Load();
        cancelled.execute();
        new WeakLoad(this).execute();
        new StrongLoad(this).executeOnExecutor(AsyncTask.THREAD_POOL_EXECUTOR); // expect: background-task-leak
    }

    @Override
    protected void onDestroy() {
        cancelled.cancel(true);
        super.onDestroy();
    }

    private class Load extends AsyncTask<Void, Void, String> {
        @Override
        protected String doInBackground(Void... none) {
            return getPackageName();
        }
    }

    private static class WeakLoad extends AsyncTask<Void, Void, String> {
        private final WeakReference<Activity> screen;

        WeakLoad(Activity activity) {
            screen = new WeakReference<>(activity);
        }

        @Override
        protected String doInBackground(Void... none) {
            return "";
        }
    }

    private static class StrongLoad extends AsyncTask<Void, Void, String> {
        private final Context context;

        StrongLoad(Context context) {
            this.context = context;
        }

        @Override
        protected String doInBackground(Void... none) {
            return context.getPackageName();
        }
    }
}
