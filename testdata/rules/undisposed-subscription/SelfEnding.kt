package com.example.app

import androidx.appcompat.app.AppCompatActivity
import autodispose2.androidx.lifecycle.AndroidLifecycleScopeProvider
import autodispose2.autoDispose
import io.reactivex.rxjava3.core.Observable
import io.reactivex.rxjava3.subjects.PublishSubject
import javax.inject.Inject

class QuoteActivity : AppCompatActivity() {
    private val stopped = PublishSubject.create<Unit>()
    @Inject lateinit var quotes: Observable<String>

    override fun onStart() {
        super.onStart()
        quotes.takeUntil(stopped).subscribe { title = it }
        quotes.autoDispose(AndroidLifecycleScopeProvider.from(this)).subscribe { title = it }
        quotes.distinctUntilChanged().subscribe { title = it } // expect: undisposed-subscription
    }

    override fun onStop() {
        stopped.onNext(Unit)
        super.onStop()
    }
}
