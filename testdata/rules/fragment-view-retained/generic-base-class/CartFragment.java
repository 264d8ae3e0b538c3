package com.example.app;

import android.os.Bundle;
import android.view.LayoutInflater;
import android.view.View;
import com.example.app.databinding.CartBinding;

public class CartFragment extends BoundFragment<CartBinding> {
    private View total;
    private View checkout; // expect: fragment-view-retained

    @Override
    protected CartBinding inflate(LayoutInflater inflater) {
        return CartBinding.inflate(inflater);
    }

    @Override
    public void onViewCreated(View view, Bundle state) {
        total = view.findViewById(R.id.total);
        checkout = view.findViewById(R.id.checkout);
    }

    @Override
    protected void releaseViews() {
        total = null;
    }
}
