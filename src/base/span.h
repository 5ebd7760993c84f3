// Pieces of text, and the lines and words in them. Nothing here copies or changes the text.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Some bytes of a longer text, with no NUL to end them.
typedef struct Span {
    const char *at;
    size_t size;
} Span;

// The two arguments of "%.*s" that quote a span in a message, cut to a length that fits one.
#define SPAN_QUOTE(span) (int)((span).size < 60 ? (span).size : 60), (span).at

Span span_of(const char *text);

// Without the first `count` bytes, which it must have.
Span span_skip(Span span, size_t count);

// Without spaces, tabs, line ends and no-break spaces at the start, or at both ends.
Span span_trim_start(Span span);
Span span_trim(Span span);

// These two ignore letter case.
bool span_is(Span span, const char *word);
bool span_starts_with(Span span, const char *prefix);

// Whether every byte is one of these.
bool span_only(Span span, const char *bytes);

// The index of the word that span_is(), or -1.
int32_t span_find(Span span, const char *const *words, int32_t count);

// The 64-bit FNV-1a hash of the bytes.
uint64_t span_hash(Span span);

// A copy with a NUL after it, for the caller to free.
char *span_copy(Span span);

// Copies as many whole characters as fit, makes them printable and adds a NUL.
void span_copy_printable(Span span, char *buffer, size_t buffer_size);

// Removes and returns the next run of anything but spaces. It is empty if there is none.
Span span_take_word(Span *rest);

// Removes and returns the code of the next UTF-8 character, or -1 for a byte that starts none.
// `rest` must not be empty.
int32_t span_take_character(Span *rest);

// Splits at the first of the `separators` and trims both parts. Without one it returns false, and
// all the text is `before`.
bool span_split(Span span, const char *separators, Span *before, Span *after);

// Reads lines that end in LF, CRLF, CR or nothing, after a byte order mark if there is one.
typedef struct Lines {
    Span rest;
    int64_t number; // of the current line, from 1
    Span raw;       // the current line as written, without its end
    Span text;      // the same, trimmed
} Lines;

Lines lines_of(Span text);

// Moves to the next line, blank or not. Returns false at the end.
bool lines_next(Lines *lines);

// The same, but passes over blank lines.
bool lines_next_filled(Lines *lines);

// The same, but also cuts off comments, which start with '#'.
bool lines_next_statement(Lines *lines);
