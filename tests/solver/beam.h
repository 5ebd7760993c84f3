// A beam search over moves that each hold the keys for a fifth of a second, as a person could.
// The solver runs a wide one to the end of a level, and the careful player a narrow, short one.
#pragma once

#include "compass.h"
#include "sim/mission/challenge.h"

enum { MOVE_TICKS = TICKS_PER_SECOND / 5, WAYS = 8 };

// The eight directions, clockwise from up.
extern const Input way_keys[WAYS];

// What a search minds besides time, each as so many ticks lost.
typedef struct Taste {
    int32_t hit;   // 0: a run that loses a heart is dropped
    int32_t seen;  // for each move that ends in a guard's sight
    int32_t chase; // for each chase that begins
    int32_t close; // for each move that ends near a chaser
    int32_t dash;
} Taste;

typedef struct Quest {
    int32_t width, moves;
    Taste taste;
    bool throws;    // it may throw the decoy on any move
    Input first;    // unless 0, the move that it must begin with
    bool challenge; // only a win that meets the level's challenge counts
} Quest;

// The best run that a search found.
typedef struct Run {
    const Input *moves; // until the next search
    int32_t count;      // 0 if every run was dropped
    int32_t score;      // the ticks left to play, plus what it minded on the way
    int32_t minded;
    bool won;
} Run;

typedef struct Beam Beam;

// The level and the compass must outlive it.
Beam *beam_create(const Level *level, Compass *compass, int32_t max_width, int32_t max_moves);
void beam_destroy(Beam *beam);

Run beam_search(Beam *beam, const World *from, const Quest *quest);
