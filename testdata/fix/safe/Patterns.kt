import androidx.compose.runtime.Composable

@Composable
fun Digits(text: String) {
    val digits = Regex("\\d+")
    println(digits.find(text))
}
