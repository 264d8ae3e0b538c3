package com.example.app

import javax.inject.Inject
import javax.inject.Singleton

@Singleton
class Uploader @Inject constructor() {
    var onDone: (() -> Unit)? = null
    var onError: ((Throwable) -> Unit)? = null
    var onRetry: (() -> Unit)? = null
}
