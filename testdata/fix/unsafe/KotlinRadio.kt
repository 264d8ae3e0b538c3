import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.os.Bundle
import android.os.Handler
import android.os.Looper
import android.webkit.WebView
import androidx.activity.ComponentActivity
import io.reactivex.rxjava3.core.Observable
import kotlinx.coroutines.GlobalScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import java.util.concurrent.TimeUnit

class KotlinRadio : ComponentActivity() {
    private lateinit var page: WebView

    override fun onCreate(state: Bundle?) {
        page = findViewById(1)
        page.loadUrl("about:blank")
        Handler(Looper.getMainLooper()).postDelayed({ setTitle("Still there?") }, 60_000)
        Observable.interval(1, TimeUnit.SECONDS)
            .subscribe { setTitle("$it s") }
        GlobalScope.launch {
            delay(60_000)
            finish()
        }
    }

    override fun onStart() {
        val unplugged = object : BroadcastReceiver() {
            override fun onReceive(context: Context, intent: Intent) = finish()
        }
        registerReceiver(unplugged, IntentFilter())
    }

    override fun onDestroy() {
        super.onDestroy()
    }
}
