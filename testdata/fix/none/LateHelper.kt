import android.os.Bundle
import android.view.View
import android.widget.TextView
import androidx.fragment.app.Fragment
import androidx.lifecycle.lifecycleScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch

fun Fragment.launchLogged(work: suspend () -> Unit) = lifecycleScope.launch { work() }

class LateHelper : Fragment() {
    private lateinit var status: TextView

    override fun onViewCreated(view: View, state: Bundle?) {
        status = view.findViewById(1)
    }

    fun save() {
        launchLogged {
            delay(10)
            status.text = "saved"
        }
    }
}
