<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application android:label="Trails">
        <activity android:name=".ui.HikeActivity" android:exported="true" />
        <activity android:name=".ui.CompassActivity" />
    </application>
</manifest>
