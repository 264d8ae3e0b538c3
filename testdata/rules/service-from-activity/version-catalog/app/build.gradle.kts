android {
    defaultConfig {
        minSdk = libs.versions.android.minSdk.get().toInt()
    }
}
