import android.app.Activity
import android.os.AsyncTask
import java.io.File

class KotlinEditor : Activity() {
    private val name = "draft"

    fun close() {
        object : AsyncTask<Void, Void, Boolean>() {
            override fun doInBackground(vararg nothing: Void) = File("draft").delete()

            override fun onPostExecute(deleted: Boolean) {
                setTitle(name)
            }
        }.execute()
    }
}
