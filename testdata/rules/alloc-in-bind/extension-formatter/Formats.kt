package com.example.app

import java.text.DecimalFormat
import java.text.SimpleDateFormat
import java.util.Date
import java.util.Locale

private val DAY = SimpleDateFormat("d MMM", Locale.UK)

fun Long.asDay(): String = DAY.format(Date(this))

fun Double.asPrice(): String = DecimalFormat("0.00").format(this) // expect: alloc-in-bind

fun Double.asWeight(): String = DecimalFormat("0.0").format(this)
