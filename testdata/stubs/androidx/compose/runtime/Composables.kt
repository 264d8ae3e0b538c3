package androidx.compose.runtime

annotation class Composable

annotation class ReadOnlyComposable

fun <T> remember(vararg keys: Any?, calculation: () -> T): T = calculation()
