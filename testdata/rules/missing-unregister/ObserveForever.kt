package com.example.app

import androidx.lifecycle.MutableLiveData
import androidx.lifecycle.Observer
import androidx.lifecycle.ViewModel

object Account {
    val name = MutableLiveData<String>()
    val credit = MutableLiveData<Int>()
}

class ProfileModel : ViewModel() {
    private val draft = MutableLiveData<String>()
    private var last = ""
    private val onCredit = Observer<Int> { last = "$it" }

    init {
        Account.name.observeForever { last = it } // expect: missing-unregister
        Account.credit.observeForever(onCredit)
        draft.observeForever { last = it }
    }

    override fun onCleared() {
        Account.credit.removeObserver(onCredit)
    }
}
