package com.example.app

import android.net.ConnectivityManager
import android.net.Network
import androidx.appcompat.app.AppCompatActivity
import com.google.android.gms.location.LocationCallback
import com.google.android.gms.location.LocationRequest
import com.google.android.gms.location.LocationResult
import com.google.android.gms.location.LocationServices

class RideActivity : AppCompatActivity() {
    private val locations by lazy { LocationServices.getFusedLocationProviderClient(this) }
    private val network by lazy { applicationContext.getSystemService(ConnectivityManager::class.java) }
    private val onMove = object : LocationCallback() {
        override fun onLocationResult(result: LocationResult) = invalidateOptionsMenu()
    }
    private val onNetwork = object : ConnectivityManager.NetworkCallback() {
        override fun onLost(lost: Network) = finish()
    }

    override fun onStart() {
        super.onStart()
        locations.requestLocationUpdates(LocationRequest.create(), onMove, mainLooper) // expect: missing-unregister
        network.registerDefaultNetworkCallback(onNetwork)
    }

    override fun onStop() {
        with(network) { unregisterNetworkCallback(onNetwork) }
        super.onStop()
    }
}
