import android.content.Context
import android.graphics.Canvas
import android.graphics.Paint
import android.graphics.Rect
import android.view.View

class KotlinChart(context: Context?) : View(context) {
    private var frame = 0

    override fun onDraw(canvas: Canvas) {
        val ink = Paint()
        ink.color = ++frame
        val area = Rect(0, 0, frame, 2)
        area.offset(1, 1)
        canvas.drawRect(area, ink)
    }

    companion object {
        @JvmStatic
        fun main(arguments: Array<String>) {
            val chart = KotlinChart(null)
            repeat(3) { chart.onDraw(Canvas()) }
        }
    }
}
