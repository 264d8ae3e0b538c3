import android.app.Service
import android.os.Binder
import kotlinx.coroutines.MainScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch

class KotlinPlayback : Service() {
    val binder = LocalBinder()
    private val scope = MainScope()

    override fun onCreate() {
        scope.launch {
            while (true) {
                delay(1000)
                println(binder)
            }
        }
    }

    inner class LocalBinder : Binder() {
        fun service() = this@KotlinPlayback
    }
}
