package com.example.app

import android.content.Context
import android.content.Intent
import android.widget.RemoteViewsService

class Rows(private val context: Context) : RemoteViewsService.RemoteViewsFactory // expect: singleton-context

class Tiles(private val context: Context) : RemoteViewsService.RemoteViewsFactory

class RowsService : RemoteViewsService() {
    override fun onGetViewFactory(intent: Intent): RemoteViewsFactory = Rows(this)
}

class TilesService : RemoteViewsService() {
    override fun onGetViewFactory(intent: Intent): RemoteViewsFactory = Tiles(applicationContext)
}
