object KotlinJoining {
    fun path(parts: List<String?>): String {
        var path = ""
        parts.forEach { path = "$path/$it" }
        return path.uppercase()
    }

    fun continued(start: String, count: Int): String {
        var text = start.trim()
        for (index in 0 until count) {
            if (text.isNotEmpty()) text += ","
            text += index * 2
        }
        return text
    }

    fun words(lines: List<String>) = lines.map { it.split(Regex("\\s+")).size }

    @JvmStatic
    fun main(arguments: Array<String>) {
        println(path(listOf("a", null, "b")) + path(emptyList()))
        println(continued(" x ", 3) + continued("", 2) + continued("y", 0))
        println(words(listOf("a b", "c")))
    }
}
