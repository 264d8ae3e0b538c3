package com.example.app

class Repository {
    fun gc() = Unit
}

fun trim(repository: Repository) {
    repository.gc()
    with(repository) { gc() }
    Runtime.getRuntime().gc() // expect: explicit-gc
    with(Runtime.getRuntime()) { gc() } // expect: explicit-gc
}
