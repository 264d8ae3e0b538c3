import android.os.Bundle
import android.view.View
import android.widget.TextView
import androidx.fragment.app.Fragment
import androidx.lifecycle.lifecycleScope
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.launch

class FirstPage : Fragment() {
    private val isReady = MutableStateFlow(false)
    private val words = MutableStateFlow("")
    private lateinit var label: TextView

    override fun onViewCreated(view: View, state: Bundle?) {
        label = view.findViewById(1)
        lifecycleScope.launch {
            isReady.collect { if (it) showWords() }
        }
    }

    private fun showWords() {
        lifecycleScope.launch {
            words.collect { label.text = it }
        }
    }
}

class SecondPage : Fragment() {
    private lateinit var label: TextView

    override fun onViewCreated(view: View, state: Bundle?) {
        label = view.findViewById(1)
    }

    override fun onResume() {
        label.text = "two"
    }
}
