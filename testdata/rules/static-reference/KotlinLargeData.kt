package com.example.app

private const val MEBIBYTE = 1024 * 1024

val scratch = ByteArray(2 * MEBIBYTE) // expect: static-reference
val header = ByteArray(512)

class Decoder {
    private val frame = IntArray(MEBIBYTE)

    companion object {
        private val samples = FloatArray(1 shl 20) // expect: static-reference
        val fresh get() = ByteArray(2 * MEBIBYTE)
    }
}
