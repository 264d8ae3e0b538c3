package com.example.app

import android.app.Service
import android.content.Context
import android.content.Intent
import android.os.Bundle
import android.os.IBinder
import android.view.View
import androidx.fragment.app.Fragment

private var shownSheet: View? = null // expect: static-reference
private var shownCount = 0

class OverlayService : Service() {
    override fun onCreate() {
        super.onCreate()
        running = this
    }

    override fun onDestroy() {
        if (running === this) running = null
        super.onDestroy()
    }

    override fun onBind(intent: Intent): IBinder? = null

    companion object {
        var running: OverlayService? = null
    }
}

class SheetFragment : Fragment() {
    override fun onViewCreated(view: View, state: Bundle?) {
        shownSheet = view
        shownCount++
        host = requireActivity()
        app = requireActivity().application
    }

    companion object {
        lateinit var host: Context // expect: static-reference
        lateinit var app: Context
    }
}
