package com.example.app;

import android.os.Bundle;
import android.util.Log;
import android.view.LayoutInflater;
import android.view.View;
import android.view.ViewGroup;
import android.widget.TextView;
import androidx.appcompat.app.AppCompatActivity;
import androidx.fragment.app.Fragment;
import androidx.lifecycle.LiveData;

class WeatherFragment extends Fragment {
    private LiveData<String> forecast;

    @Override
    public void onCreate(Bundle state) {
        super.onCreate(state);
        forecast.observe(this, text -> Log.d("weather", text));
    }

    @Override
    public View onCreateView(LayoutInflater inflater, ViewGroup parent, Bundle state) {
        TextView label = new TextView(requireContext());
        forecast.observe(this, label::setText); // expect: fragment-lifecycle-owner
        forecast.observe(getViewLifecycleOwner(), label::setText);
        follow(label);
        return label;
    }

    private void follow(TextView label) {
        forecast.observe(requireActivity(), text -> label.setHint(text)); // expect: fragment-lifecycle-owner
    }
}

class WeatherActivity extends AppCompatActivity {
    private LiveData<String> forecast;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        forecast.observe(this, this::setTitle);
    }
}
