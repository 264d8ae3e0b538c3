package com.example.app

import androidx.fragment.app.Fragment
import io.reactivex.rxjava3.disposables.CompositeDisposable

abstract class RxFragment : Fragment() {
    private val untilViewGone = CompositeDisposable()

    protected fun Disposable.bindToView() {
        untilViewGone.add(this)
    }

    protected fun track(disposable: Disposable) = untilViewGone.add(disposable)

    override fun onDestroyView() {
        untilViewGone.clear()
        super.onDestroyView()
    }
}
