// The lines of a replay, from memory or from a file of any length in little memory.
#pragma once

#include <stdio.h>

#include "base/buffer.h"

// Where a replay is: in `bytes`, or if they are NULL in the file `name`. It owns neither.
typedef struct Source {
    const char *name;
    Span bytes;
} Source;

// Each kind of line is read on its own, so their order does not matter to one another.
typedef enum LineKind {
    LINE_COMMENT, // or blank
    LINE_STATE,   // "@412 guard 2 state=chase;"
    LINE_INPUT,   // "30 right+down"
    LINE_MAP,     // "| #.P.#"
    LINE_KEYWORD, // "seed 7"
} LineKind;

typedef struct Stream {
    const char *name;
    Lines lines; // `raw` and `number` are those of the current line
    LineKind kind;
    Span text;     // the current line, trimmed and without its comment
    Span ending;   // its line end, which the last line may lack
    Error failure; // empty unless reading failed

    FILE *file;
    Buffer chunk;
    size_t taken; // how much of the chunk `lines` was given
} Stream;

// Close it whatever the result.
bool stream_open(Stream *stream, Source source, Error *error);
void stream_close(Stream *stream);

// Moves to the next line, or to the next of one kind. They return false at the end, which is also
// where a failure to read puts them.
bool stream_next(Stream *stream);
bool stream_next_of(Stream *stream, LineKind kind);

// Returns false, and says why, if reading has failed.
bool stream_check(const Stream *stream, Error *error);

// Puts the current line's "FILE:LINE: " before the cause. Returns false.
bool stream_locate(const Stream *stream, Error *error);
