// A game's story is what a person would tell of it: how it ended, the hits and the keys, and the
// states that each guard went through. A change that keeps the story has only made the game drift.
#pragma once

#include "base/buffer.h"
#include "replay/format/replay.h"

// Compares the story in a replay's state with that of a rerun, and writes how they differ, on one
// line with no end. Writes nothing if they are the same.
void story_compare(Buffer *out, const Replay *replay);
