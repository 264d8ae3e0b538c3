package com.example.app

import android.widget.Button
import java.text.SimpleDateFormat
import java.util.Locale

fun clean(titles: List<String>) = titles.map { it.replace(Regex("\\s+"), " ") } // expect: alloc-in-loop

fun numeric(titles: List<String>) = titles.filter { it.matches("[0-9]+".toRegex()) } // expect: alloc-in-loop

fun compiled(patterns: List<String>) = patterns.map { Regex(it) }

fun once(title: String?) = title?.let { it.replace(Regex("\\s+"), " ") }

fun hoisted(titles: List<String>): List<String> {
    val spaces = Regex("\\s+")
    return titles.map { it.replace(spaces, " ") }
}

fun listeners(buttons: List<Button>) {
    buttons.forEach { button ->
        button.setOnClickListener { button.text = SimpleDateFormat("HH:mm", Locale.UK).format(0L) }
    }
}
