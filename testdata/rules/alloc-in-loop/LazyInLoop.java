package com.example.app;

import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.List;
import java.util.Locale;

class LazyInLoop {
    private SimpleDateFormat day;

    void label(List<Date> dates, List<String> out) {
        DecimalFormat digits = null;
        for (Date date : dates) {
            if (day == null) day = new SimpleDateFormat("EEE", Locale.UK);
            if (digits == null) digits = new DecimalFormat("00");
            out.add(day.format(date) + digits.format(out.size()));
            out.add(new SimpleDateFormat("MMM", Locale.UK).format(date)); // expect: alloc-in-loop
        }
    }

    void perLocale(Locale[] locales, List<String> out) {
        for (int i = 0; i < locales.length; i++) {
            Locale locale = locales[i];
            out.add(new SimpleDateFormat("MMM", locale).format(0L));
        }
    }
}
