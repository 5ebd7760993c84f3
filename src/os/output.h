// The one way to write a file. An output replaces only an earlier output of its own kind, never a
// file that this process has read, and arrives whole or not at all, even on Ctrl+C.
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/span.h"

// How to tell an earlier output from somebody's own file. It must pass each test that is given.
// An empty file may always be replaced.
typedef struct OutputKind {
    const char *name;                                // as in "it is not a JUnit report"
    const char *start;                               // the bytes that it begins with
    bool (*recognises)(const char *path, Span head); // `head` is its first 4 KB
} OutputKind;

// A file that must not exist yet.
extern const OutputKind new_file;

// A new version of a file that the user asked to change, or that is the program's own. This kind
// alone may replace an input.
extern const OutputKind edited_file;

typedef struct Output {
    FILE *stream; // write here; a failure is reported by output_commit()
    char *path;
    char *temporary; // NULL if it is written in place
    const OutputKind *kind;
} Output;

// Whether output_begin() would accept the path. A command calls this before it works or prints,
// so that it fails early. From then on a broken standard output no longer ends the process.
bool output_check(const char *path, const OutputKind *kind, Error *error);

// Opens a temporary file, which takes the path's place only once all of it is on the disk. A
// device or a pipe is written to directly. After success, call one of commit and abandon.
bool output_begin(Output *output, const char *path, const OutputKind *kind, Error *error);

// The same, but in place, for a recording: what was flushed stays, whatever happens next.
bool output_begin_growing(Output *output, const char *path, const OutputKind *kind, Error *error);

bool output_commit(Output *output, Error *error);
void output_abandon(Output *output); // does nothing to all zeros, or after a commit

// Begins, writes and commits.
bool output_save(const char *path, const OutputKind *kind, Span bytes, Error *error);
