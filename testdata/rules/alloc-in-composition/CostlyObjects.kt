package com.example.app

import androidx.compose.foundation.layout.Column
import androidx.compose.material3.Button
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.ReadOnlyComposable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import com.google.gson.Gson
import java.text.DecimalFormat

@Composable
fun Price(amount: Double, code: String, onCopy: (String) -> Unit) {
    val digits = remember(code) { DecimalFormat("0.00 $code") }
    val valid = Regex("[A-Z]{3}").matches(code) // expect: alloc-in-composition
    Column(Modifier) {
        Text(DecimalFormat("0").format(amount)) // expect: alloc-in-composition
        Button(onClick = { onCopy(DecimalFormat("0.0000").format(amount)) }, enabled = valid) {
            Text(digits.format(amount))
        }
    }
    LaunchedEffect(amount) { onCopy(Gson().toJson(amount)) }
}

@Composable
@ReadOnlyComposable
fun rounded(amount: Double): String = DecimalFormat("0").format(amount)

fun plain(amount: Double): String = DecimalFormat("0").format(amount)
