package com.example.app

import com.acme.Mailbox
import java.io.File
import java.io.InputStream
import java.io.OutputStream
import java.util.zip.ZipInputStream

class Covers(private val file: File) {
    private fun lend(write: (OutputStream) -> Unit) {
        write(file.outputStream()) // expect: unclosed-resource
    }

    private fun give(write: (OutputStream) -> Unit) {
        write(file.outputStream())
    }

    fun save() {
        lend { it.write(1) }
        give { stream -> stream.use { it.write(1) } }
    }

    private fun unpack(source: InputStream): ZipInputStream = ZipInputStream(source)

    fun firstEntry(): String {
        val archive = unpack(file.inputStream()) // expect: unclosed-resource
        return archive.nextEntry.name
    }

    fun flag(mail: Mailbox, isKnown: Boolean) {
        val folder = mail.folder("inbox")
        if (!isKnown) return
        try {
            folder.open()
            folder.flagAll()
        } finally {
            if (folder.isOpen) folder.close()
        }
    }
}
