// Which behaviours a hunt has seen. A behaviour is an event in its circumstances, such as a guard
// that starts to flee on a door while it believes in a decoy.
#pragma once

#include "sim/events.h"

enum { BEHAVIOUR_SLOTS = 1 << 16 };

// All zeros has seen nothing.
typedef struct Novelty {
    bool seen[BEHAVIOUR_SLOTS]; // by hash
    int32_t count;
} Novelty;

// Returns whether any of a tick's events is a new behaviour.
bool novelty_note(Novelty *novelty, const World *world, const TickEvents *events);
