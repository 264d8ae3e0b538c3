import java.io.File
import java.io.FileInputStream

class KotlinLabels {
    fun isText(file: File): Any {
        return FileInputStream(file).let { input ->
            if (input.read() < 0) return@let file
            file.parentFile?.let { if (it.isHidden) return@let }
            input.close()
            file.toPath()
        }
    }
}
