package com.example.app

import android.app.Activity
import android.os.Bundle
import android.view.View

class CropActivity : Activity() {
    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        session = Session() // expect: static-inner-instance
        ratio = Ratio()
        val label = title.toString()
        describe = { label }
        val frame = findViewById<View>(R.id.frame)
        redraw = { frame.invalidate() } // expect: static-inner-instance
    }

    inner class Session {
        fun end() = finish()
    }

    class Ratio

    companion object {
        var session: Session? = null
        var ratio: Ratio? = null
        var describe: (() -> String)? = null
        var redraw: (() -> Unit)? = null
    }
}
