package com.example.app

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.GlobalScope
import kotlinx.coroutines.launch

fun inBackground(work: suspend () -> Unit) = GlobalScope.launch(Dispatchers.IO) { work() }
