package com.example.app

import android.content.Context
import java.io.File
import java.io.FileInputStream
import java.util.Properties

fun licence(context: Context): String = context.assets.open("licence.txt").bufferedReader().readText() // expect: unclosed-resource

fun notes(file: File): String = file.readText()

fun lineCount(file: File): Int = file.bufferedReader().useLines { it.count() }

fun allLines(file: File): List<String> = file.bufferedReader().readLines()

fun printLines(file: File) = file.reader().forEachLine { println(it) }

fun copy(from: File, to: File) {
    from.inputStream().use { input ->
        input.copyTo(to.outputStream()) // expect: unclosed-resource
    }
}

fun copyBoth(from: File, to: File) {
    from.inputStream().use { input -> to.outputStream().use { input.copyTo(it) } }
}

fun inMemory(text: String): String = text.byteInputStream().bufferedReader().readText()

fun settings(file: File): Properties = Properties().apply { load(FileInputStream(file)) } // expect: unclosed-resource
