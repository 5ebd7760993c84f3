// What a game does to the code of the rules, which the compiler reports as it runs. A feature is a
// block of code, a short path of blocks, or the way in which a comparison came out: equal, one
// apart or far apart, on either side.
#pragma once

#include <stdint.h>

enum { FEATURE_SLOTS = 1 << 20, PATH_FEATURES = FEATURE_SLOTS / 2 }; // paths have the upper half

typedef struct Sighting {
    int32_t feature, tick;
} Sighting;

typedef struct Probes {
    int32_t tick;                      // the caller keeps it up to date
    Sighting sightings[FEATURE_SLOTS]; // the first of each feature, in order
    int32_t count;
} Probes;

extern Probes probes;

void probes_reset(void);
