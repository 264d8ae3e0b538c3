package com.example.app

import androidx.lifecycle.ViewModel

abstract class BaseModel : ViewModel()

class MapModel : BaseModel() {
    var markers: Markers? = null // expect: viewmodel-holds-ui
    var zoom = 1
}
