// The two cards that the play screen lays over a game. Each answers through app_answer().
#pragma once

#include "app/screens/play/attempt.h"

// What they answer with, beside ACTION_RETRY.
enum { ANSWER_NEXT_LEVEL = ACTION_COUNT, ANSWER_WATCH, ANSWER_SHARE, ANSWER_LEAVE, ANSWER_COUNT };

// What they say about a game. The play screen closes them before any of it changes.
typedef struct Standing {
    const Attempt *attempt;
    Record best;        // what stood before this game, with no ticks if nothing did
    int32_t losses;     // on this level since it was opened, with this game
    const char *remark; // why a win is no ordinary record, or NULL
    const char *next;   // the button that follows a win, or NULL
    const char *leave;  // the button that leaves
    bool leaves_first;  // the cursor starts on it, so that one key goes back to the editor
} Standing;

Screen *pause_screen(const Standing *standing);
Screen *result_screen(const Standing *standing);
