// An answer as another program prints it: a start, a goal, the path's tiles or none for "no path",
// and perhaps '|' and the tiles that were expanded. Little but the numbers counts, so nearly any
// language's way of printing will do.
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "report/search_text.h"

#define ANSWER_FORM "(0, 0) (2, 0) [(0, 0), (1, 0), (2, 0)]"

// Start from all zeros. It may be read into again and again.
typedef struct Answer {
    bool row_first; // set this before reading: each pair is written as row, column
    bool has_ends;  // the start and the goal were read, even if the rest was not
    Tile start, goal;
    PathTiles path, expanded; // on the grid whichever way round they were written, or off it
    bool lists_expanded;
    bool only_ends;    // it may say that there is no path, or just repeat the question
    const char *doubt; // why this reading may not be what was meant, or NULL
} Answer;

typedef enum AnswerKind {
    ANSWER_READ,
    ANSWER_UNREAD, // it seems meant as an answer
    ANSWER_PROSE,  // such as a banner, a header or a timing
} AnswerKind;

// `why` is set for ANSWER_UNREAD. The text may hold several lines.
AnswerKind answer_read(Answer *answer, Span text, Error *why);
void answer_free(Answer *answer);

// The brackets that a line opens, less those that it closes.
int64_t brackets_opened(Span line);

// Whether a line can carry on one that left a bracket open. Printers indent such lines, and asking
// for that keeps a line that was cut short from swallowing the answers after it.
bool continues_list(Span line);

// Takes the text of the next answer, which starts on line `*number` and may run over several.
// Passes over blank lines, a spreadsheet's empty rows and comments.
bool answers_next(Lines *lines, Span *text, int64_t *number);

// Sets `why` to "cannot read this line", the cause and the form that is wanted.
void explain_unread(Error *why, const char *cause);

typedef struct TileText {
    char text[24];
} TileText;

// Swaps x and y if `row_first`.
Tile tile_turned(Tile tile, bool row_first);

// "X,Y", the way round that the answer writes it.
TileText as_written(const Answer *answer, Tile tile);
