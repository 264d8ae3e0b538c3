package com.example.app

import android.content.BroadcastReceiver
import android.content.Intent
import android.content.IntentFilter
import androidx.fragment.app.Fragment

fun Context.unregisterQuietly(receiver: BroadcastReceiver?) {
    runCatching { receiver?.let { unregisterReceiver(it) } }
}

class BatteryFragment : Fragment() {
    private val low = Refresh()
    private val okay = Refresh()

    override fun onResume() {
        super.onResume()
        requireContext().registerReceiver(low, IntentFilter(Intent.ACTION_BATTERY_LOW))
        activity?.registerReceiver(okay, IntentFilter(Intent.ACTION_BATTERY_OKAY)) // expect: missing-unregister
    }

    override fun onPause() {
        context?.unregisterQuietly(low)
        super.onPause()
    }

    private inner class Refresh : BroadcastReceiver() {
        override fun onReceive(context: Context, intent: Intent) = requireView().invalidate()
    }
}
