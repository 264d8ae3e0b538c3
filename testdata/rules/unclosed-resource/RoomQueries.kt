package com.example.app

import android.content.ContentResolver
import android.net.Uri
import androidx.room.RoomDatabase
import androidx.sqlite.db.SupportSQLiteDatabase

fun checkpoint(database: RoomDatabase) {
    database.query("PRAGMA wal_checkpoint(FULL)", null).moveToFirst() // expect: unclosed-resource
}

fun migrate(db: SupportSQLiteDatabase) {
    val old = db.query("SELECT id FROM recipe") // expect: unclosed-resource
    while (old.moveToNext()) {
        db.execSQL("INSERT INTO dish VALUES (${old.getLong(0)})")
    }
    db.query("SELECT id FROM dish").use { rows -> check(rows.count > 0) }
}

fun descriptorSize(resolver: ContentResolver, uri: Uri): Long {
    val descriptor = resolver.openFileDescriptor(uri, "r") ?: return 0 // expect: unclosed-resource
    return descriptor.statSize
}
