package com.example.app

import androidx.lifecycle.MutableLiveData
import androidx.lifecycle.ViewModel
import io.reactivex.rxjava3.core.Observable
import io.reactivex.rxjava3.disposables.CompositeDisposable
import io.reactivex.rxjava3.kotlin.addTo
import io.reactivex.rxjava3.kotlin.subscribeBy

class ClearedModel(names: Observable<String>) : ViewModel() {
    private val bag = CompositeDisposable()
    val name = MutableLiveData<String>()

    init {
        names.subscribeBy(onNext = { name.postValue(it) }).addTo(bag)
        names.subscribe { name.postValue(it) }.let(bag::add)
        names.subscribe { name.postValue(it) }.also { bag.add(it) }
    }

    override fun onCleared() = bag.dispose()
}

class ForgottenModel(names: Observable<String>) : ViewModel() {
    private val bag = CompositeDisposable()
    val name = MutableLiveData<String>()

    init {
        names.subscribeBy(onNext = { name.postValue(it) }).addTo(bag) // expect: undisposed-subscription
    }
}
