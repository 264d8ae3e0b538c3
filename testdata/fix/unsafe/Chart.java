import android.content.Context;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Rect;
import android.view.View;
import java.text.DecimalFormat;

public class Chart extends View {
    private int frame;

    Chart(Context context) {
        super(context);
    }

    @Override
    protected void onDraw(Canvas canvas) {
        frame++;
        Paint paint = new Paint();
        if (frame == 1) {
            paint.setColor(7);
        }
        Rect bar = new Rect();
        bar.offset(frame, 1);
        canvas.drawRect(bar, paint);
        canvas.drawRect(new Rect(0, 0, frame, frame), paint);
    }

    static void labels(double[] values) {
        for (double value : values) {
            DecimalFormat format = new DecimalFormat("0.0");
            System.out.println(format.format(value));
        }
    }

    public static void main(String[] arguments) {
        Chart chart = new Chart(null);
        for (int i = 0; i < 3; i++) {
            chart.onDraw(new Canvas());
        }
        labels(new double[] {1.25, 3});
    }
}
