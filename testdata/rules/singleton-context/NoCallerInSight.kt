package com.example.app

import android.app.Activity
import android.content.Context

object Badges {
    private var context: Context? = null

    fun setUp(context: Context) {
        this.context = context
    }
}

object Vault {
    private var context: Context? = null

    fun open(context: Context) {
        this.context = context.applicationContext ?: context
    }
}

class VaultActivity : Activity() {
    override fun onStart() {
        super.onStart()
        Vault.open(this)
    }
}
