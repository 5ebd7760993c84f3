// When a level's prompts are needed. Each occasion is something that is true of the world for a
// while, so a prompt that had to wait for another is shown only if it still applies.
#pragma once

#include "sim/mission/mission.h"
#include "sim/world.h"

typedef struct OccasionRow {
    const char *name;
    bool urgent; // it passes so quickly that the game slows down for its prompt

    // An occasion is either a test of the world...
    bool (*of_world)(const World *world);

    // ...or of some one guard, who must pass each of these that is given.
    uint32_t states, phases; // as sets of bits
    bool (*of_guard)(const World *world, const Guard *guard);
} OccasionRow;

extern const OccasionRow occasion_rows[OCCASION_TILE];

// Whether the prompt applies now. `guard` gets the one that it is about, or NOBODY.
bool prompt_applies(const Prompt *prompt, const World *world, int32_t *guard);

bool prompt_is_urgent(const Prompt *prompt);
