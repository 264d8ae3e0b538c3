package android.os;

public abstract class AsyncTask<Input, Progress, Result> {
    @SuppressWarnings("unchecked") protected abstract Result doInBackground(Input... inputs);
    protected native void onPostExecute(Result result);
    protected native void onCancelled();
    @SafeVarargs public final native AsyncTask<Input, Progress, Result> execute(Input... inputs);
    public native boolean cancel(boolean interrupt);
}
