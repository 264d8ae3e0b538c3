package com.example.app

import androidx.fragment.app.FragmentActivity

class AboutActivity : FragmentActivity() {
    fun show() = supportFragmentManager.beginTransaction().replace(1, AboutFragment()).commit()
}
