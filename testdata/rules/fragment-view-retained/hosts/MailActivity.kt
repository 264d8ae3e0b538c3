package com.example.app

import androidx.fragment.app.Fragment
import androidx.fragment.app.FragmentActivity

class MailActivity : FragmentActivity() {
    fun show() = supportFragmentManager.beginTransaction().replace(1, InboxFragment()).commit()

    fun push(next: Fragment) = supportFragmentManager.beginTransaction().replace(1, next).addToBackStack(null).commit()
}
