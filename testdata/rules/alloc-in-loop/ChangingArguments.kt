package com.example.app

import java.text.DecimalFormat

fun widen(values: List<Double>, out: MutableList<String>) {
    var pattern = "0."
    var index = 0
    while (index < values.size) {
        pattern = pattern.padEnd(index + 3, '0')
        out += DecimalFormat(pattern).format(values[index++])
    }
}

fun fixed(values: List<Double>, pattern: String, out: MutableList<String>) {
    var index = 0
    do {
        out += DecimalFormat(pattern).format(values[index++]) // expect: alloc-in-loop
    } while (index < values.size)
}

fun firstLarge(values: List<Double>): String? {
    for (value in values) {
        if (value > 100) return DecimalFormat("0.0").format(value)
    }
    return null
}
