package com.example.app

import android.webkit.WebView
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.viewinterop.AndroidView

@Composable
fun Released(url: String) {
    AndroidView(factory = { WebView(it) }, update = { it.loadUrl(url) }, onRelease = WebView::destroy)
}

@Composable
fun Disposed(url: String) {
    val context = LocalContext.current
    val page = remember { WebView(context) }
    DisposableEffect(page) { onDispose { page.destroy() } }
    AndroidView({ page }) { it.loadUrl(url) }
}

@Composable
fun Forgotten(url: String) {
    AndroidView({ context -> WebView(context).apply { loadUrl(url) } }) // expect: webview-not-destroyed
}
