package com.example.app

import android.app.Activity
import android.app.Application
import android.os.Bundle

abstract class FrontTracker : Application(), Application.ActivityLifecycleCallbacks {
    private var front: Activity? = null
    private var lastCreated: Activity? = null

    override fun onActivityCreated(activity: Activity, state: Bundle?) {
        lastCreated = activity // expect: singleton-context
    }

    override fun onActivityResumed(activity: Activity) {
        front = activity
    }

    override fun onActivityPaused(activity: Activity) {
        front = null
    }
}
