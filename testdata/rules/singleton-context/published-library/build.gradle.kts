plugins {
    id("com.android.library")
    `maven-publish`
}
