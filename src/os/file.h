// Names of files, what is at a path, and reading text within a limit. To write, see output.h.
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/span.h"

enum { MEGABYTE = 1 << 20 };

// What follows the last folder in a path.
const char *file_name(const char *path);

// That without its extension.
Span file_stem(const char *path);

typedef enum FileKind {
    FILE_MISSING,
    FILE_REGULAR,
    FILE_FOLDER,
    FILE_SPECIAL, // a pipe or a device, or something that may not be looked at
} FileKind;

// What is at a path now, following links. All zeros is a missing file.
typedef struct FileStamp {
    FileKind kind;
    int64_t size;
    int64_t modified;      // nanoseconds since 1970
    uint64_t device, node; // together, which file it is under any of its names
} FileStamp;

FileStamp file_stamp(const char *path);
bool file_exists(const char *path);

// Whether both are of one file; and whether it also has the same size and time in both.
bool file_is_same(FileStamp a, FileStamp b);
bool file_is_unchanged(FileStamp before, FileStamp now);

// Gives a file a name that is not taken.
bool file_rename(const char *from, const char *to);

// Opens a file or a pipe for reading, in binary mode. NULL for a folder or any other failure.
// The file is an input from then on, which no output will replace.
FILE *file_open(const char *path, Error *error);

// Fails if the start of a file shows that it is empty, UTF-16 or not text.
bool file_check_text(const char *path, Span start, Error *error);

// The whole of a text file with a NUL after it, for the caller to free. NULL if either function
// above fails, or if it is longer than `limit` bytes.
char *file_read(const char *path, size_t limit, size_t *size, Error *error);

// The same, but a file that starts with `magic` need not be text.
char *file_read_or_binary(const char *path, size_t limit, const char *magic, size_t *size,
                          Error *error);

// file_read() for standard input.
char *file_read_input(size_t limit, size_t *size, Error *error);
