package com.example.app;

import android.os.Bundle;
import android.view.LayoutInflater;
import android.view.View;
import android.view.ViewGroup;
import androidx.databinding.DataBindingUtil;
import androidx.fragment.app.Fragment;
import com.example.app.databinding.RouteBinding;

class RouteFragment extends Fragment {
    private RouteBinding binding; // expect: fragment-view-retained

    @Override
    public View onCreateView(LayoutInflater inflater, ViewGroup parent, Bundle state) {
        binding = DataBindingUtil.inflate(inflater, R.layout.route, parent, false);
        binding.setLifecycleOwner(getViewLifecycleOwner());
        return binding.getRoot();
    }
}
