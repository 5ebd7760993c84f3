// Answers to be graded: on each line a start, a goal, and the path's tiles or none for "no path".
// Only the numbers count, so nearly any language's way of printing them will do.
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "path/grid.h"

enum { ANSWER_START, ANSWER_GOAL, ANSWER_PATH };

// Start from all zeros, use it for line after line, and free `tiles` at the end.
typedef struct Answer {
    Tile *tiles; // as written, the first number in x: the start, the goal, then the path
    int32_t count, capacity;
} Answer;

// Moves to the next line, passing over blank ones, a spreadsheet's empty rows, and comments, which
// start with "# ".
bool answers_next(Lines *lines);

// On failure the answer holds the tiles that came before the fault.
bool answer_parse(Answer *answer, Span line, Error *error);
