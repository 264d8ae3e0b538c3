import android.content.Context;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.view.View;

class Clipped extends View {
    private final Paint paint = new Paint();

    Clipped(Context context) {
        super(context);
    }

    @Override
    protected void onDraw(Canvas canvas) {
        canvas.drawRect(canvas.getClipBounds(), paint);
    }
}
