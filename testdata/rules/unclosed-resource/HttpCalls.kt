package com.example.app

import okhttp3.OkHttpClient
import okhttp3.Request
import okhttp3.Response

class HttpCalls(private val client: OkHttpClient) {
    fun isUp(request: Request): Boolean = client.newCall(request).execute().isSuccessful // expect: unclosed-resource

    fun status(request: Request): Int = client.newCall(request).execute().use { it.code }

    fun text(request: Request): String? = client.newCall(request).execute().body?.string()

    fun textIfFound(request: Request): String? {
        val response = client.newCall(request).execute() // expect: unclosed-resource
        if (!response.isSuccessful) return null
        return response.body?.string()
    }

    fun bodyClosed(request: Request): Int {
        val response = client.newCall(request).execute()
        response.body?.close()
        return response.code
    }

    fun handedOn(request: Request): Response = client.newCall(request).execute()
}
