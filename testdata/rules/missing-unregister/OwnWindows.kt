package com.example.app

import android.app.Dialog
import android.app.Service
import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.database.ContentObserver
import android.net.Uri
import android.view.View
import android.view.ViewTreeObserver
import android.widget.FrameLayout
import androidx.fragment.app.Fragment
import androidx.lifecycle.LifecycleOwner
import androidx.lifecycle.LiveData
import androidx.recyclerview.widget.RecyclerView

class SheetDialog(context: Context) : Dialog(context) {
    fun follow(content: View) {
        content.viewTreeObserver.addOnGlobalLayoutListener { setTitle("resized") }
    }
}

class MeasuringFragment : Fragment(), ViewTreeObserver.OnGlobalLayoutListener {
    override fun onStart() {
        requireView().viewTreeObserver.addOnGlobalLayoutListener(this)
    }

    override fun onGlobalLayout() {
        requireView().viewTreeObserver.removeOnGlobalLayoutListener(this)
    }
}

class TunnelService(private val changes: BroadcastReceiver) : Service() {
    fun connect() {
        registerReceiver(changes, IntentFilter())
    }

    fun hangUp() {
        unregisterReceiver(changes)
        stopSelf()
    }
}

class DockReceiver : BroadcastReceiver() {
    override fun onReceive(context: Context, intent: Intent) {
        val observer = object : ContentObserver(null) {}
        context.contentResolver.registerContentObserver(Uri.EMPTY, true, observer) // expect: missing-unregister
    }
}

class Gallery(context: Context) : FrameLayout(context) {
    inner class Cell(view: View, editing: LiveData<Boolean>, owner: LifecycleOwner) : RecyclerView.ViewHolder(view) {
        init {
            editing.observe(context as LifecycleOwner) { view.isEnabled = it } // expect: missing-unregister
            editing.observe(owner) { view.isSelected = it }
        }
    }
}
