package com.example.app

import java.io.File
import okio.Buffer
import okio.buffer
import okio.sink
import okio.source

fun readAll(file: File): String = file.source().buffer().readUtf8() // expect: unclosed-resource

fun readClosed(file: File): String = file.source().buffer().use { it.readUtf8() }

fun write(file: File, text: String) {
    file.sink().buffer().use { it.writeUtf8(text) }
}

fun scratch(text: String): Long = Buffer().writeUtf8(text).size
