package com.example.app;

import android.os.Bundle;
import android.view.LayoutInflater;
import android.view.View;
import android.view.ViewGroup;
import android.webkit.WebView;
import androidx.fragment.app.Fragment;

class PolicyFragment extends Fragment {
    @Override
    public void onViewCreated(View view, Bundle state) {
        view.<WebView>findViewById(R.id.policy).loadUrl("file:///android_asset/policy.html"); // expect: webview-not-destroyed
    }
}

class LicenceFragment extends Fragment {
    private WebView page;

    @Override
    public View onCreateView(LayoutInflater inflater, ViewGroup parent, Bundle state) {
        WebView created = new WebView(requireContext());
        page = created;
        return created;
    }

    @Override
    public void onDestroyView() {
        page.destroy();
        page = null;
        super.onDestroyView();
    }
}
