// How bad input is reported: a function returns false or NULL, and says why in an Error.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct Error {
    char text[1024]; // one line, safe to print
} Error;

// Both return false, so that a caller can `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Writes "FILE:LINE: cause", or "FILE: cause" if the line is 0.
bool error_at(Error *error, const char *file, int64_t line, const char *format, ...) PRINTF_LIKE(4);

// Replaces control characters and broken UTF-8 with '?', in place.
void text_make_printable(char *text);
