// Gives a replay the state that today's rules make of its inputs.
#pragma once

#include "replay/check/verify.h"

typedef enum Blessing {
    BLESSING_NEEDLESS, // it is frozen, or already holds that state
    BLESSING_DUE,
    BLESSING_REFUSED, // it cannot be played to its end, or an `expect` line fails
} Blessing;

Blessing blessing_for(const Verdict *verdict);

// How the game that a replay's state holds ends.
Outcome recorded_outcome(const Replay *replay);

// Replaces the file whole, once the new one has been verified, or else not at all. All that a
// person could have written stays as it is, and where it is. The new state goes where the old was,
// or else before the `end` line.
bool bless(const Replay *replay, Error *error);

// Adds the same text to a buffer, and touches no file.
bool bless_text(Buffer *out, const Replay *replay, Error *error);
