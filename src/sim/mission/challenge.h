// Judges a level's challenge from the events of each tick:
//
//     Tally tally = {0};
//     ...
//     world_step(world, input, planner);
//     tally_add(&tally, world, chronicle_advance(&chronicle, world));
//     ...
//     challenge_met(&world->level->mission.challenge, &tally)
#pragma once

#include "sim/events.h"
#include "sim/mission/mission.h"

typedef struct FeatRow {
    const char *name; // in a level's header
    bool avoided;     // its count must stay at 0; otherwise the header says what it must reach
    const char *before, *after; // in words, on each side of that number
} FeatRow;

extern const FeatRow feat_rows[FEAT_COUNT];

// A game's counts so far. All zeros is its start. It holds no pointers, so it can be copied.
typedef struct Tally {
    int32_t counts[FEAT_COUNT];
} Tally;

// `world` is as the tick left it.
void tally_add(Tally *tally, const World *world, const TickEvents *events);

bool challenge_is_set(const Challenge *challenge);

// Whether a thing to avoid has happened, so that this game can no longer meet the challenge.
bool challenge_failed(const Challenge *challenge, const Tally *tally);

// How many counted things are still to do. A search for a run can steer by it.
int32_t challenge_left(const Challenge *challenge, const Tally *tally);

// Whether there is a challenge, and a win now would meet it.
bool challenge_met(const Challenge *challenge, const Tally *tally);
