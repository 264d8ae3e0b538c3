package com.example.app

import android.app.Activity
import android.view.View
import io.reactivex.Completable
import io.reactivex.Single
import io.reactivex.disposables.Disposable

class Shelf {
    fun loadTitle(): Single<String> = Single.just("title")

    fun deleteAll(): Single<Int> = Single.just(0)

    fun clean(): Completable = Completable.complete()
}

fun watch(source: Single<String>, show: (String) -> Unit): Disposable = source.subscribe { show(it) }

class ShelfActivity : Activity() {
    private val shelf = Shelf()

    fun wire(button: View) {
        shelf.deleteAll().subscribe { setTitle("gone") }
        shelf.clean().subscribe { setTitle("clean") }
        button.setOnClickListener {
            shelf.loadTitle().subscribe { name -> setTitle(name) } // expect: undisposed-subscription
        }
        section {
            shelf.loadTitle().subscribe { name -> setTitle(name) } // expect: undisposed-subscription
        }
    }

    private fun section(content: () -> Unit) = content()
}
