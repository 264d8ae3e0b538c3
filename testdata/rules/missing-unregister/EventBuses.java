package com.example.app;

import android.os.Bundle;
import androidx.fragment.app.Fragment;
import org.greenrobot.eventbus.EventBus;
import org.greenrobot.eventbus.Subscribe;

class ScoreFragment extends Fragment {
    @Override
    public void onStart() {
        super.onStart();
        EventBus.getDefault().register(this); // expect: missing-unregister
    }

    @Subscribe
    public void onGoal(String scorer) {}
}

abstract class BusFragment extends Fragment {
    @Override
    public void onDestroy() {
        if (EventBus.getDefault().isRegistered(this)) EventBus.getDefault().unregister(this);
        super.onDestroy();
    }
}

class TableFragment extends BusFragment {
    @Override
    public void onCreate(Bundle state) {
        super.onCreate(state);
        EventBus.getDefault().register(this);
    }

    @Subscribe
    public void onGoal(String scorer) {}
}
