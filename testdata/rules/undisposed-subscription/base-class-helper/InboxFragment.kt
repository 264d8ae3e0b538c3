package com.example.app

import android.os.Bundle
import android.view.View
import javax.inject.Inject

class InboxFragment : RxFragment() {
    @Inject lateinit var inbox: Inbox

    override fun onViewCreated(view: View, state: Bundle?) {
        inbox.unread().subscribe { view.isEnabled = it > 0 }.bindToView()
        track(inbox.unread().subscribe { view.isSelected = it > 0 })
        inbox.unread().subscribe { view.isActivated = it > 0 } // expect: undisposed-subscription
    }
}
