import java.io.File
import java.io.FileInputStream

class KotlinNested {
    fun copyFirst(from: File, to: File) {
        to.outputStream().use { output ->
            val input = FileInputStream(from)
            if (input.available() == 0) return@use
            output.write(input.read())
            input.close()
            output.flush()
        }
    }
}
