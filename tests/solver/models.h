// Model players, for measuring how hard a level is. They are models, not people: see
// docs/campaign.md.
#pragma once

#include "compass.h"
#include "sim/mission/challenge.h"

// All but the last are in blind.h.
typedef enum Model {
    MODEL_DASHER,
    MODEL_DODGER,
    MODEL_THROWER,
    MODEL_MASHER,
    MODEL_BRAWLER,
    MODEL_CAREFUL, // looks ahead, dislikes being seen, and has imperfect timing
    MODEL_COUNT,
} Model;

enum { STARTS = 40 }; // in a set, each with its own seed and delay

typedef struct Trial {
    Model model;
    int32_t games;    // spread over the set of starts
    int32_t starts;   // which set. The manual's table is of set 0, so tune levels on the others
    const Tile *lair; // unless NULL, it first walks there and waits for up to half a minute
} Trial;

// Guards with this setting run away instead of giving chase.
#define HARMLESS "flee_health=1000"

// Sums over a model's games on one level.
typedef struct Score {
    int32_t games, wins;
    int32_t win_ticks;
    int32_t within_par, challenges; // of the wins
    int32_t chases, gone_cold;      // each guard's counts apart
} Score;

// A built-in level or a file, with one KEY=VALUE unless `set` is NULL. Exits if it cannot be had.
Level *level_for_models(const char *name, const char *set);

Score model_score(const Level *level, Trial trial);
