import android.os.Bundle;
import android.view.View;
import android.widget.TextView;
import androidx.fragment.app.Fragment;

class OneUse extends Fragment {
    private TextView mTitle;

    @Override
    public void onViewCreated(View view, Bundle state) {
        mTitle = view.findViewById(1);
        mTitle.setText("Notes");
    }
}
