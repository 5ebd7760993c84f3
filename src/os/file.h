// Reading text files within a limit, and replacing files whole or not at all.
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/span.h"

enum { MEGABYTE = 1 << 20 };

// What follows the last folder in a path.
const char *file_name(const char *path);

// That without its extension.
Span file_stem(const char *path);

// Opens a file or a pipe for reading, in binary mode. NULL for a folder or any other failure.
FILE *file_open(const char *path, Error *error);

// Fails if the start of a file shows that it is empty, UTF-16 or not text.
bool file_check_text(const char *path, Span start, Error *error);

// The whole of a text file with a NUL after it, for the caller to free. NULL if either function
// above fails, or if it is longer than `limit` bytes.
char *file_read(const char *path, size_t limit, size_t *size, Error *error);

// A temporary file beside `path`, which takes its place only once all of it is on the disk.
typedef struct Replacement {
    FILE *stream; // write here
    char *path, *temporary;
} Replacement;

// After a successful begin, call exactly one of commit and abandon.
bool replacement_begin(Replacement *replacement, const char *path, Error *error);
bool replacement_commit(Replacement *replacement, Error *error);
void replacement_abandon(Replacement *replacement);

// Writes or replaces a file in that way.
bool file_replace(const char *path, Span bytes, Error *error);
