package com.example.app;

import android.app.Activity;
import android.app.Dialog;
import android.content.Context;

public class Current {
    public static Activity screen; // expect: static-reference
    public static Context base;
    public static Dialog prompt;
}
