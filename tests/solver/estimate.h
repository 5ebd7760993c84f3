// How much of a level is left to do, for the solver to steer by.
#pragma once

#include "sim/world.h"

enum { MAX_SOLVER_KEYS = 6 };

typedef struct Estimator Estimator;

// It lasts as long as the program.
Estimator *estimator_create(const Level *level);

// Roughly the ticks that a player needs to win from here if no guard gets in the way.
int32_t estimate_ticks(Estimator *estimator, const World *world);
