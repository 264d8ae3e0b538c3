package android.database.sqlite;

import android.database.Cursor;

public class SQLiteDatabase {
    public native Cursor rawQuery(String sql, String[] arguments);
}
