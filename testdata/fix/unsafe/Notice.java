import android.os.Bundle;
import android.view.View;
import android.widget.TextView;
import androidx.fragment.app.Fragment;
import androidx.lifecycle.LiveData;
import androidx.recyclerview.widget.RecyclerView;

class Notice extends Fragment {
    private TextView title;
    private TextView body;
    private RecyclerView list;
    private final RecyclerView.Adapter<Object> adapter = new RecyclerView.Adapter<>();
    LiveData<String> text;

    @Override
    public void onViewCreated(View view, Bundle state) {
        title = view.findViewById(1);
        body = view.findViewById(2);
        list = view.findViewById(3);
        list.setAdapter(adapter);
        text.observe(this, value -> body.setText(value));
    }

    @Override
    public void onResume() {
        title.setText(body.getText());
        list.getWidth();
    }
}
