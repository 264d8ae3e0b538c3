<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android">
    <TextView android:id="@+id/web_view_title" />
    <WebView android:id="@+id/printed_copy" />
</LinearLayout>
