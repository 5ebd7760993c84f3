// What the play screen's two files share: play.c runs it, and play_draw.c draws it.
#pragma once

#include "app/screens/inspector.h"
#include "app/screens/play/cards.h"
#include "app/screens/play/coach.h"
#include "app/screens/play/shadow.h"
#include "app/screens/screens.h"

enum { SHADOW_BEST, SHADOW_AUTHOR, SHADOW_COUNT };

typedef struct Play {
    Screen screen;
    PlayOptions options;
    Stage stage;
    Attempt attempt;
    Inspector inspector;
    Coach coach;

    Record best; // before this attempt
    Inputs best_run;
    Shadow shadows[SHADOW_COUNT];

    bool ready; // this attempt has read the level's results
    bool retried;
    int32_t losses;
    int32_t speed, owed; // in hundredths of a tick for each tick of the clock
    int32_t freeze;      // ticks for which the world waits, to give a blow weight
    int32_t stalled;     // ticks for which it has waited for a student's program
    Input input;         // for the next tick
    int32_t over;        // ticks since it ended

    Error broken_save; // empty while the level's file is good
    uint64_t next_reload;
} Play;

// A level waits for the player's first move.
static inline bool play_is_waiting(const Play *play) {
    return play->attempt.world->tick == 0;
}

void play_draw(Screen *screen, Canvas *canvas, float blend);
