package com.example.app

import android.content.Context
import android.database.sqlite.SQLiteDatabase
import android.net.Uri
import android.util.AttributeSet
import java.io.File
import java.io.RandomAccessFile

class ScopeFunctions(private val context: Context) {
    fun withLet(uri: Uri): Int? =
        context.contentResolver.query(uri, null, null, null, null)?.let { it.count } // expect: unclosed-resource

    fun withUse(uri: Uri): Int? = context.contentResolver.query(uri, null, null, null, null)?.use { it.count }

    fun closedInApply(attrs: AttributeSet): Int {
        var tint = 0
        context.obtainStyledAttributes(attrs, R.styleable.Dial).apply {
            try {
                tint = getColor(0, 0)
            } finally {
                recycle()
            }
        }
        return tint
    }

    fun closedInWith(db: SQLiteDatabase): Int {
        val rows = db.rawQuery("SELECT 1", null)
        return with(rows) {
            val total = count
            close()
            total
        }
    }

    fun closedInAlso(db: SQLiteDatabase): Int {
        val rows = db.rawQuery("SELECT 1", null)
        return rows.count.also { rows.close() }
    }

    fun afterElvis(uri: Uri): Int {
        val stream = context.contentResolver.openInputStream(uri) ?: return -1
        return stream.buffered().use { it.read() }
    }

    fun closedCatching(file: File) {
        val socket = RandomAccessFile(file, "r")
        runCatching { socket.close() }
    }
}
