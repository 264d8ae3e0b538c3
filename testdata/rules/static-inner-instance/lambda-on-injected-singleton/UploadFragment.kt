package com.example.app

import android.util.Log
import androidx.fragment.app.Fragment
import dagger.hilt.android.AndroidEntryPoint
import javax.inject.Inject

@AndroidEntryPoint
class UploadFragment : Fragment() {
    @Inject lateinit var uploader: Uploader

    override fun onStart() {
        super.onStart()
        uploader.onDone = { parentFragmentManager.popBackStack() } // expect: static-inner-instance
        uploader.onError = { requireActivity().finish() }
        uploader.onRetry = { Log.d("upload", "again") }
    }

    override fun onStop() {
        uploader.onError = null
        super.onStop()
    }
}
