import android.os.Bundle
import android.view.View
import android.widget.TextView
import androidx.fragment.app.Fragment
import androidx.lifecycle.lifecycleScope
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.launch

class KotlinNotice(private val texts: Flow<String>) : Fragment() {
    private lateinit var title: TextView
    private var body: TextView? = null

    override fun onViewCreated(view: View, state: Bundle?) {
        title = view.findViewById(1)
        body = view.findViewById(2)
        lifecycleScope.launch {
            texts.collect { title.text = it }
        }
    }

    override fun onSaveInstanceState(state: Bundle) {
        if (::title.isInitialized) state.putCharSequence("title", title.text)
        state.putCharSequence("body", body?.text)
    }
}
