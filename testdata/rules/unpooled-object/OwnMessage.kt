package com.example.app

import android.os.Handler
import android.os.Message as OsMessage

class Message(val text: String = "")

fun compose(handler: Handler): Message {
    handler.sendMessage(OsMessage()) // expect: unpooled-object
    handler.sendMessage(OsMessage.obtain())
    return Message()
}
