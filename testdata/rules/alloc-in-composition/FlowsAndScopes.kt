package com.example.app

import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.map

@Composable
fun Unread(counts: Flow<Int>) {
    val label = counts.map { "$it unread" }.collectAsState("") // expect: alloc-in-composition
    val kept = remember(counts) { counts.map { it > 0 } }.collectAsState(false)
    val direct = counts.collectAsState(0)
    Text("${label.value} ${kept.value} ${direct.value}")
}

@Composable
fun Refresh(content: @Composable (CoroutineScope, CoroutineScope) -> Unit) {
    val fresh = CoroutineScope(Dispatchers.Main) // expect: alloc-in-composition
    content(fresh, rememberCoroutineScope())
}
