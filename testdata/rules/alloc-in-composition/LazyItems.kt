package com.example.app

import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.saveable.rememberSaveable
import java.text.SimpleDateFormat
import java.util.Date
import java.util.Locale

@Composable
fun Visits(times: List<Long>) {
    val today = rememberSaveable { SimpleDateFormat("d MMM", Locale.UK).format(Date()) }
    LazyColumn {
        item { Text(today) }
        items(times) { time ->
            Text(SimpleDateFormat("HH:mm", Locale.UK).format(Date(time))) // expect: alloc-in-composition
        }
    }
}
