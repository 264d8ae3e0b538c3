import android.content.Context
import androidx.compose.runtime.Composable

class KotlinUnits private constructor(private val context: Context) {
    companion object {
        private var instance: KotlinUnits? = null

        fun getInstance(context: Context) = instance ?: KotlinUnits(context).also { instance = it }
    }
}

@Composable
fun Highlight(text: String, pattern: String) {
    val regex = Regex(pattern)
    println(regex.find(text))
}
