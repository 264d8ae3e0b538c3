package com.example.app

class Pool {
    var spare: Frame? = null
}

class Frame(private val pool: Pool) {
    protected fun finalize() {
        pool.spare = this // expect: finalizer-resurrection
    }
}

class Order {
    fun finalize(book: MutableList<Order>) {
        book.add(this)
    }
}
