package com.example.app

import android.content.Context
import android.content.res.Resources
import androidx.fragment.app.Fragment
import androidx.lifecycle.ViewModel
import dagger.hilt.android.lifecycle.HiltViewModel
import dagger.hilt.android.qualifiers.ApplicationContext
import javax.inject.Inject

@HiltViewModel
class SettingsModel @Inject constructor(
    @ApplicationContext private val context: Context,
    private val resources: Resources,
) : ViewModel()

class BackupModel @Inject constructor(private val context: Context) : ViewModel()

class ExportModel(
    private val context: Context, // expect: viewmodel-holds-ui
) : ViewModel()

class ImportModel(private val context: Context) : ViewModel()

class TransferFragment : Fragment() {
    fun export() = ExportModel(requireContext())

    fun restore() = ImportModel(requireContext().applicationContext)
}
