package com.example.app;

import android.os.Bundle;
import android.view.View;
import androidx.drawerlayout.widget.DrawerLayout;
import androidx.fragment.app.Fragment;
import androidx.fragment.app.FragmentManager;

class TabFragment extends Fragment {
    private final FragmentManager.OnBackStackChangedListener onStack = () -> requireView().invalidate();

    @Override
    public void onViewCreated(View view, Bundle state) {
        requireActivity().getSupportFragmentManager().addOnBackStackChangedListener(onStack); // expect: missing-unregister
        DrawerLayout own = view.findViewById(R.id.filters);
        own.addDrawerListener(new DrawerLayout.SimpleDrawerListener() {});
        DrawerLayout hosts = requireActivity().findViewById(R.id.drawer);
        hosts.addDrawerListener(new DrawerLayout.SimpleDrawerListener() { // expect: missing-unregister
            @Override
            public void onDrawerOpened(View drawer) {
                requireView().clearFocus();
            }
        });
    }
}
