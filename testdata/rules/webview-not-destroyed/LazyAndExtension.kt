package com.example.app

import android.app.Activity
import android.view.ViewGroup
import android.webkit.WebViewClient

private fun WebView.tearDown() {
    (parent as? ViewGroup)?.removeView(this)
    destroy()
}

class GuideActivity : Activity() {
    private val guide by lazy { findViewById<WebView>(R.id.guide) } // expect: webview-not-destroyed
    private val index by lazy { findViewById<WebView>(R.id.index) }

    override fun onStart() {
        super.onStart()
        guide.loadUrl("file:///android_asset/guide.html")
        index.loadUrl("file:///android_asset/index.html")
    }

    override fun onDestroy() {
        index.tearDown()
        super.onDestroy()
    }
}

class Links : WebViewClient() {
    override fun onPageFinished(view: WebView, url: String) = view.clearHistory()
}
