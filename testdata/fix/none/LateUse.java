import android.os.Bundle;
import android.view.View;
import android.widget.TextView;
import androidx.fragment.app.Fragment;

class LateUse extends Fragment {
    private TextView title;

    @Override
    public void onViewCreated(View view, Bundle state) {
        title = view.findViewById(1);
    }

    @Override
    public void onSaveInstanceState(Bundle state) {
        state.putCharSequence("title", title.getText());
    }
}
