// How bad input is reported: a function returns false or NULL, and says why in an Error.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __MINGW32__ // where plain `printf` means Microsoft's, which the build does not use
#define PRINTF_LIKE(index) __attribute__((format(gnu_printf, index, (index) + 1)))
#else
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#endif

typedef struct Error {
    char text[1024]; // one line, safe to print
} Error;

// Both return false, so that a caller can `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Writes "FILE:LINE: cause", or "FILE: cause" if the line is 0.
bool error_at(Error *error, const char *file, int64_t line, const char *format, ...) PRINTF_LIKE(4);

// Puts "FILE:LINE: " before a cause that is already there. Returns false.
bool error_locate(Error *error, const char *file, int64_t line);

// Adds to the text in a buffer, as much as fits.
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3);

// Replaces each byte of a control character or of broken UTF-8 with '?', and a tab with a space.
void text_make_printable(char *text);
