#include "base/error.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/span.h"

// Formats the cause after the `used` bytes already there. Causes quote files, so all is cleaned.
static void finish(Error *error, int used, const char *format, va_list arguments) {
    if (used >= 0 && (size_t)used < sizeof error->text) {
        vsnprintf(error->text + used, sizeof error->text - (size_t)used, format, arguments);
    }
    text_make_printable(error->text);
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    finish(error, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(Error *error, const char *file, int64_t line, const char *format, ...) {
    // The cause may quote error->text itself, so it is put together elsewhere.
    Error made;
    const int used = line > 0
                         ? snprintf(made.text, sizeof made.text, "%.600s:%" PRId64 ": ", file, line)
                         : snprintf(made.text, sizeof made.text, "%.600s: ", file);
    va_list arguments;
    va_start(arguments, format);
    finish(&made, used, format, arguments);
    va_end(arguments);
    *error = made;
    return false;
}

bool error_locate(Error *error, const char *file, int64_t line) {
    return error_at(error, file, line, "%s", error->text);
}

void text_append(char *text, size_t size, const char *format, ...) {
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

// C0 and C1 controls drive terminals, the direction overrides reorder what they show, and XML
// forbids the last two.
static bool is_control(int32_t code) {
    return code < ' ' || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xfffe || code == 0xffff;
}

void text_make_printable(char *text) {
    for (Span rest = span_of(text); rest.size > 0;) {
        const bool control = is_control(span_take_character(&rest));
        for (; text < rest.at; text++) {
            if (control) {
                *text = *text == '\t' ? ' ' : '?';
            }
        }
    }
}
