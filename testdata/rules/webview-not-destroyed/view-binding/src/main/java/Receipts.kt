package com.example.app

import android.os.Bundle
import androidx.appcompat.app.AppCompatActivity
import com.example.app.databinding.ActivityReceiptBinding

class ReceiptActivity : AppCompatActivity() {
    private lateinit var binding: ActivityReceiptBinding

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        binding = ActivityReceiptBinding.inflate(layoutInflater)
        binding.webViewTitle.text = "Receipt"
        binding.printedCopy.loadUrl("file:///android_asset/receipt.html") // expect: webview-not-destroyed
    }
}

class RefundActivity : AppCompatActivity() {
    private val binding by lazy { ActivityReceiptBinding.inflate(layoutInflater) }

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        with(binding) { printedCopy.loadUrl("file:///android_asset/refund.html") }
    }

    override fun onDestroy() {
        binding.printedCopy.apply {
            stopLoading()
            destroy()
        }
        super.onDestroy()
    }
}
