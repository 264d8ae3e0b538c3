package com.example.app

import android.app.Activity
import io.reactivex.rxjava3.core.Observable
import io.reactivex.rxjava3.disposables.CompositeDisposable
import io.reactivex.rxjava3.disposables.Disposable
import io.reactivex.rxjava3.observers.DisposableObserver
import java.util.concurrent.TimeUnit

class ChatActivity : Activity() {
    private val bag = CompositeDisposable()
    private var typing: Disposable? = null

    override fun onStart() {
        super.onStart()
        bag.addAll(
            Observable.interval(1, TimeUnit.SECONDS).subscribeWith(Ticks()),
            Observable.interval(2, TimeUnit.SECONDS).subscribe { recreate() },
        )
        Observable.interval(3, TimeUnit.SECONDS).subscribeWith(Ticks()) // expect: undisposed-subscription
        Observable.interval(4, TimeUnit.SECONDS).doOnSubscribe { typing = it }.subscribe { recreate() }
        Observable.interval(5, TimeUnit.SECONDS).doOnNext { recreate() }.subscribe() // expect: undisposed-subscription
    }

    override fun onStop() {
        bag.clear()
        typing?.dispose()
        super.onStop()
    }

    private inner class Ticks : DisposableObserver<Long>() {
        override fun onNext(tick: Long) = invalidateOptionsMenu()

        override fun onError(error: Throwable) = Unit

        override fun onComplete() = Unit
    }
}
