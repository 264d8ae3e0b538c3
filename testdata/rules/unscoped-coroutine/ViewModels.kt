package com.example.app

import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.rememberCoroutineScope
import androidx.lifecycle.ViewModel
import androidx.lifecycle.viewModelScope
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.GlobalScope
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.launch

class SyncModel(private val changes: Flow<Int>) : ViewModel() {
    val pending = MutableStateFlow(0)

    fun follow() {
        GlobalScope.launch { changes.collect { pending.value = it } } // expect: unscoped-coroutine
        viewModelScope.launch { changes.collect { pending.value = it } }
    }
}

object Housekeeping {
    private val scope = CoroutineScope(SupervisorJob())
    private var runs = 0

    fun start() = scope.launch { runs++ }
}

@Composable
fun SaveButton(save: suspend () -> Unit) {
    val scope = rememberCoroutineScope()
    androidx.compose.material3.Button(onClick = { scope.launch { save() } }) { Text("Save") }
}
