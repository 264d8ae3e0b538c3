import android.app.Activity;
import android.os.AsyncTask;

class Lookup extends Activity {
    void search() {
        new Search().execute();
    }

    // Cancelling it in onDestroy would call the Activity after its end.
    class Search extends AsyncTask<Void, Void, String> {
        @Override
        protected String doInBackground(Void... nothing) {
            return "found in " + getSystemService("search");
        }

        @Override
        protected void onCancelled() {
            setTitle("stopped");
        }
    }
}
