import android.app.Activity;
import android.os.AsyncTask;

class Editor extends Activity {
    private String name = "draft";

    void close() {
        new SaveTask().execute();
    }

    private class SaveTask extends AsyncTask<Void, Void, Boolean> {
        @Override
        protected Boolean doInBackground(Void... nothing) {
            return true;
        }

        @Override
        protected void onPostExecute(Boolean saved) {
            setTitle(name);
        }
    }
}
