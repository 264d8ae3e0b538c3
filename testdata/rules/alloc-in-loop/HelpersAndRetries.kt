package com.example.app

import java.io.IOException
import java.io.InputStream

class Slugs {
    private fun slug(title: String) = title.replace(Regex("\\W+"), "-") // expect: alloc-in-loop

    private fun without(title: String, word: String) = title.replace(Regex(word), "")

    private fun once(title: String) = title.replace(Regex("\\s+"), " ")

    private fun heading(title: String) = if (title.startsWith("#")) title.replace(Regex("#+"), "") else title

    fun all(titles: List<String>) = titles.map { slug(without(heading(it), it)) } + once("end")

    fun fetch(source: InputStream) {
        var isDone = false
        while (!isDone) {
            try {
                val buffer = ByteArray(4096)
                source.read(buffer)
                isDone = true
            } catch (failure: IOException) {
                failure.printStackTrace()
            }
        }
    }
}
