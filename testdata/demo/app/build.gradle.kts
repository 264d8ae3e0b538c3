plugins {
    id("com.android.application")
    id("org.jetbrains.kotlin.android")
}

android {
    namespace = "com.example.trails"
    compileSdk = 35

    defaultConfig {
        applicationId = "com.example.trails"
        minSdk = 24
    }
}
