import androidx.compose.runtime.Composable
import androidx.compose.runtime.ReadOnlyComposable

@Composable
@ReadOnlyComposable
fun hasDigits(text: String) = Regex("\\d+").containsMatchIn(text)
