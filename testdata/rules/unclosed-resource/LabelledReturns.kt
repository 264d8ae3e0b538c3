package com.example.app

import android.content.Context
import android.database.sqlite.SQLiteDatabase
import java.io.File
import java.io.FileInputStream
import java.io.InputStream
import java.util.concurrent.Executor
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext

fun counts(db: SQLiteDatabase, tables: List<String>, out: MutableList<Int>) {
    tables.forEach { table ->
        val rows = db.rawQuery("SELECT 1 FROM $table", null) // expect: unclosed-resource
        if (rows.count == 0) return@forEach
        out += rows.count
        rows.close()
    }
}

suspend fun header(file: File): Int = withContext(Dispatchers.IO) {
    val stream = FileInputStream(file) // expect: unclosed-resource
    stream.read()
}

suspend fun open(file: File): InputStream = withContext(Dispatchers.IO) { FileInputStream(file) }

fun choose(file: File, context: Context): Int {
    val stream = when {
        file.exists() -> file.inputStream()
        else -> context.assets.open("default")
    }
    return stream.use { it.read() }
}

fun closedLater(file: File, background: Executor) {
    val stream = file.inputStream()
    background.execute { stream.use { it.read() } }
}

fun firstName(db: SQLiteDatabase): String? =
    db.rawQuery("SELECT name FROM seed", null).takeIf { it.moveToFirst() }?.use { it.getString(0) } // expect: unclosed-resource
