package com.example.app

import android.os.Bundle
import androidx.appcompat.app.AppCompatActivity
import androidx.camera.core.ImageAnalysis
import java.util.concurrent.ExecutorService
import java.util.concurrent.Executors

class ScanActivity : AppCompatActivity() {
    private lateinit var frames: ExecutorService

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        frames = Executors.newSingleThreadExecutor() // expect: unreleased-resource
        ImageAnalysis.Builder().build().setAnalyzer(frames) { it.close() }
    }
}

class PhotoActivity : AppCompatActivity() {
    private lateinit var frames: ExecutorService

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        frames = Executors.newSingleThreadExecutor()
        ImageAnalysis.Builder().build().setAnalyzer(frames) { it.close() }
    }

    override fun onDestroy() {
        super.onDestroy()
        if (::frames.isInitialized) frames.shutdown()
    }
}
