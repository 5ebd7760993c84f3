// Level text in the making. Whatever is not changed here is written back byte for byte.
#pragma once

#include "base/buffer.h"
#include "formats/map/map.h"

// It owns its memory. All zeros may be freed.
typedef struct Draft {
    int32_t width, height;
    char *letters; // row by row, to be changed freely
    Buffer head;   // all that comes before the first row
    char **after;  // all that follows each row, up to the next; NULL for a plain line end
    const char *line_end;
} Draft;

// A grid of one letter, with no header.
Draft draft_create(int32_t width, int32_t height, char letter);

// The text must be a level that map_inspect() accepts.
void draft_parse(Draft *draft, Span text);

// What a reader fills in of a level, with the tuning that differs from `base` unless that is NULL.
// A thing stands on plain floor and has its tile to itself, and guards are numbered afresh.
Draft draft_of_level(const Level *level, const Tuning *base);

void draft_free(Draft *draft);

static inline bool draft_contains(const Draft *draft, Tile tile) {
    return tile.x >= 0 && tile.y >= 0 && tile.x < draft->width && tile.y < draft->height;
}

static inline char *draft_at(const Draft *draft, Tile tile) {
    return &draft->letters[tile.y * draft->width + tile.x];
}

// Moves the letters by `shift` onto a new grid of `letter`. Routes are left as they are.
void draft_resize(Draft *draft, int32_t width, int32_t height, Tile shift, char letter);

// The value of a header line such as "name" or "route 0", until the next change. Its `at` is NULL
// if there is no such line. Keys match in any letter case and spacing.
Span draft_get(const Draft *draft, const char *key);

// Changes that line in place or adds it. NULL removes it.
void draft_set(Draft *draft, const char *key, const char *value);

void draft_write(const Draft *draft, Buffer *out);
