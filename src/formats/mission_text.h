// A mission's lines in a level's header:
//
//     look: garden
//     challenge: no dash, shake off 2
//     prompt windup: Step out of the red lane.
//     prompt 12,4: {dash} dashes over the mud.
//
// Errors here name no file: see error_locate().
#pragma once

#include "formats/settings.h"
#include "sim/mission/challenge.h"

extern const char *const scenery_names[SCENERY_COUNT];

bool mission_read_look(Level *level, Span value, Error *error);
bool mission_read_challenge(Level *level, Span value, Error *error);

// `when` is what follows "prompt" in the key. The level must have its size.
bool mission_read_prompt(Level *level, Span when, Span text, Error *error);

// Removes the next piece of a prompt's text and returns it: plain words, with CONTROL_COUNT in
// `control`, or a name in braces. "{move}" is CONTROL_UP.
Span prompt_take_piece(Span *text, Control *control);

typedef struct ChallengeWords {
    char text[256];
} ChallengeWords;

// "Never dash, shake off a chaser 2 times". With a tally, counts are given as "1/2".
ChallengeWords challenge_words(const Challenge *challenge, const Tally *tally);
