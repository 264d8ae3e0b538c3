package com.example.app;

import android.app.Activity;
import android.os.Bundle;
import android.view.View;
import android.widget.Button;
import android.widget.ImageView;
import android.widget.TextView;
import androidx.fragment.app.Fragment;
import java.lang.ref.WeakReference;

class RecipeFragment extends Fragment {
    private TextView title;
    private ImageView photo; // expect: fragment-view-retained
    private Button cook;
    private WeakReference<View> footer;
    private String name;

    @Override
    public void onViewCreated(View view, Bundle state) {
        title = view.findViewById(R.id.title);
        photo = view.findViewById(R.id.photo);
        cook = view.findViewById(R.id.cook);
        footer = new WeakReference<>(view.findViewById(R.id.footer));
        name = title.getText().toString();
    }

    @Override
    public void onDestroyView() {
        title = null;
        forget();
        super.onDestroyView();
    }

    private void forget() {
        this.cook = null;
    }
}

class RecipeActivity extends Activity {
    private TextView title;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        title = findViewById(R.id.title);
    }
}
