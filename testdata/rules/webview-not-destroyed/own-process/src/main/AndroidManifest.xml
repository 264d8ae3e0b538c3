<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application>
        <activity android:name=".IsolatedActivity" android:process=":web" />
        <activity android:name=".SharedActivity" />
    </application>
</manifest>
