package com.example.app

import android.app.Dialog
import android.content.Context
import androidx.appcompat.app.AppCompatActivity

class BusyDialog(context: Context) : Dialog(context)

abstract class BusyActivity : AppCompatActivity() {
    private val busy by lazy { BusyDialog(this) }

    protected fun setBusy(shown: Boolean) = if (shown) busy.show() else busy.dismiss()

    override fun onDestroy() {
        setBusy(false)
        super.onDestroy()
    }
}

class SendActivity : AppCompatActivity() {
    private val busy by lazy { BusyDialog(this) }

    fun send() = busy.show() // expect: undismissed-dialog

    fun sent() = busy.dismiss()
}
