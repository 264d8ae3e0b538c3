package com.example.app;

import android.app.Activity;
import android.os.AsyncTask;
import android.util.Log;

class LoginActivity extends Activity {
    interface Done {
        void run(boolean success);
    }

    void signIn() {
        new SignIn(success -> finish()).execute(); // expect: background-task-leak
        new SignIn(success -> Log.d("login", "done")).execute();
    }

    static class SignIn extends AsyncTask<Void, Void, Boolean> {
        private final Done done;

        SignIn(Done done) {
            this.done = done;
        }

        @Override
        protected Boolean doInBackground(Void... none) {
            return true;
        }

        @Override
        protected void onPostExecute(Boolean success) {
            done.run(success);
        }
    }
}
