package com.example.app;

import android.app.Activity;
import android.os.Bundle;
import android.view.ViewGroup;
import android.webkit.WebView;

class NewsActivity extends Activity {
    private WebView article;
    private WebView advert;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        article = findViewById(R.id.article); // expect: webview-not-destroyed
        article.loadUrl("file:///android_asset/news.html");
        advert = new WebView(this);
        advert.loadUrl("file:///android_asset/advert.html");
    }

    @Override
    protected void onDestroy() {
        article.stopLoading();
        article = null;
        discard(advert);
        super.onDestroy();
    }

    private static void discard(WebView page) {
        ((ViewGroup) page.getParent()).removeView(page);
        page.destroy();
    }
}

class AboutActivity extends Activity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        WebView page = (WebView) findViewById(R.id.page); // expect: webview-not-destroyed
        page.loadUrl("file:///android_asset/about.html");
    }
}
