package com.example.app

import android.app.Dialog
import android.os.Bundle
import androidx.appcompat.app.AppCompatActivity
import androidx.fragment.app.DialogFragment
import com.google.android.material.bottomsheet.BottomSheetDialog
import com.google.android.material.dialog.MaterialAlertDialogBuilder

class UpdateActivity : AppCompatActivity() {
    private var sheet: BottomSheetDialog? = null

    fun force() {
        MaterialAlertDialogBuilder(this).setMessage("Updating").setCancelable(false).show() // expect: undismissed-dialog
    }

    fun offer() {
        MaterialAlertDialogBuilder(this).setMessage("Update?").setCancelable(true).show()
    }

    fun details() {
        sheet = BottomSheetDialog(this).apply { show() }
    }

    override fun onStop() {
        sheet?.takeIf { it.isShowing }?.cancel()
        super.onStop()
    }
}

class WaitDialog : DialogFragment() {
    override fun onCreateDialog(state: Bundle?): Dialog =
        MaterialAlertDialogBuilder(requireContext()).setCancelable(false).create()
}
