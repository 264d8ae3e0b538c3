import android.content.Context
import android.database.sqlite.SQLiteDatabase
import java.io.File
import java.io.FileInputStream
import java.io.FileOutputStream
import java.io.FileWriter
import java.util.Properties

class KotlinStreams(private val context: Context) {
    private val width: Int

    init {
        val style = context.obtainStyledAttributes(intArrayOf(1))
        val raw = style.getInt(0, 0)
        width = raw * 2
    }

    fun returned(file: File): Int {
        val input = FileInputStream(file)
        input.skip(4)
        return input.read()
    }

    fun neededLater(notes: SQLiteDatabase): String {
        val cursor = notes.rawQuery("select title from notes", null)
        cursor.moveToNext()
        val title = cursor.getString(0)
        return "Title: $title"
    }

    fun rawString(file: File) {
        val writer = FileWriter(file)
        writer.write("""
one
two
""")
    }

    fun unnamed(file: File): String = file.bufferedReader().readText()

    fun keepsIt(files: List<File>, settings: Properties) {
        files.forEach { settings.load(FileInputStream(it)) }
    }

    fun inLet(file: File) {
        FileOutputStream(file).let { it.write(1) }
    }

    fun jumpsOut(files: List<File>) {
        for (file in files) {
            val input = FileInputStream(file)
            if (input.read() < 0) continue
            println(input.read())
        }
    }
}
