package androidx.lifecycle

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.MainScope

val LifecycleOwner.lifecycleScope: CoroutineScope get() = MainScope()

val ViewModel.viewModelScope: CoroutineScope get() = MainScope()
