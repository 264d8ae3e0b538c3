import android.content.Context
import java.util.zip.Inflater

class KotlinBadge {
    fun area(context: Context): Int {
        val styled = context.obtainStyledAttributes(intArrayOf(1, 2))
        val width = styled.getInt(0, 0)
        val height = styled.getInt(1, 0)
        require(width > 0)
        return width * height
    }

    fun unpack(packed: ByteArray): String {
        val inflater = Inflater()
        inflater.setInput(packed)
        val plain = ByteArray(64)
        val size = inflater.inflate(plain)
        inflater.end()
        return String(plain, 0, size)
    }
}
