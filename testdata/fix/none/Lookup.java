import android.app.Activity;
import android.os.AsyncTask;

class Lookup extends Activity {
    void search() {
        new Search(this).execute();
    }

    // Cancelling it in onDestroy would call the Activity after its end.
    static class Search extends AsyncTask<Void, Void, String> {
        private final Activity screen;

        Search(Activity screen) {
            this.screen = screen;
        }

        @Override
        protected String doInBackground(Void... nothing) {
            return "found";
        }

        @Override
        protected void onCancelled() {
            screen.setTitle("stopped");
        }
    }
}
