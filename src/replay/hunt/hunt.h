// Plays seeded games until one fails its trial. A game that does something new is kept, and later
// games go on from just before that moment, so the hunt works its way towards rare behaviour.
#pragma once

#include "replay/hunt/shrink.h"

typedef struct Hunt {
    const MapSource *map;  // with no text, the hunt makes its own maps, and uses only the `sets`
    const char *condition; // as after `expect`; or NULL, to look for any difference from the rival
    uint32_t seed;
    int32_t games, ticks; // how many, and how long most are

    Expect expect; // the find borrows it
} Hunt;

typedef enum Quarry { QUARRY_FOUND, QUARRY_NONE, QUARRY_ERROR } Quarry;

// Free the hunt and the find, whatever the result.
Quarry hunt_run(Hunt *hunt, Trials *trials, Progress *progress, Scenario *find, Error *error);
void hunt_free(Hunt *hunt);
