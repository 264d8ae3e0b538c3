package com.example.app

import android.view.Gravity
import android.view.View
import android.widget.PopupWindow
import androidx.fragment.app.Fragment

class HintFragment : Fragment(R.layout.hint) {
    private var hint: PopupWindow? = null
    private var menu: PopupWindow? = null

    fun explain(anchor: View) {
        hint = PopupWindow(requireContext())
        hint?.showAsDropDown(anchor) // expect: undismissed-dialog
    }

    fun choose(anchor: View) {
        menu = PopupWindow(requireContext()).also { it.showAtLocation(anchor, Gravity.TOP, 0, 0) }
    }

    override fun onDestroyView() {
        menu?.dismiss()
        menu = null
        hint = null
        super.onDestroyView()
    }
}
