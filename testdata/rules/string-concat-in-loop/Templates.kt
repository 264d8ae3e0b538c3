package com.example.app

class Templates {
    private var log = String()

    fun path(parts: List<String>): String {
        var path = ""
        parts.forEach { path = "$path/$it" } // expect: string-concat-in-loop
        return path
    }

    fun record(events: List<String>) {
        events.forEachIndexed { index, event -> log += "$index $event" } // expect: string-concat-in-loop
    }

    fun others(events: List<String>): Int {
        var seen = listOf<String>()
        var total = 0
        for (event in events) {
            seen += event
            total += event.length
            var row = "- "
            row += event
            println(row)
        }
        return total + seen.size
    }

    fun optional(suffix: String?): String {
        var name = "file"
        suffix?.let { name += it }
        return name
    }
}
