// Model players, for measuring how hard a level is. They are models, not people: see
// docs/campaign.md.
#pragma once

#include "compass.h"
#include "sim/mission/challenge.h"

typedef enum Model {
    MODEL_DASHER,  // dashes along the shortest route, blind to guards
    MODEL_DODGER,  // walks it, and steps out of the way of lunges
    MODEL_THROWER, // walks it, and throws the decoy aside whenever it is seen
    MODEL_CAREFUL, // looks ahead, dislikes being seen, and has imperfect timing
    MODEL_COUNT,
} Model;

enum { START_DELAYS = 40 };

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

// Plays `games` games, spread over the START_DELAYS.
Score model_score(Model model, const Level *level, int32_t games);
