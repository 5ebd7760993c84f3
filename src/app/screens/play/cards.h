// The two cards that the play screen lays over a game. Each answers through app_answer().
#pragma once

#include "app/shell/app.h"
#include "view/game/scene.h"

// What they answer with, beside ACTION_RETRY.
enum { ANSWER_NEXT_LEVEL = ACTION_COUNT, ANSWER_WATCH, ANSWER_LEAVE };

Screen *pause_screen(const char *level);

// `best` is what stood before this game, or NULL.
Screen *result_screen(const Scene *scene, const Record *best, bool has_next);
