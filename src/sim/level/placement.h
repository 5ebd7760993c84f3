// What a map leaves unsaid: where guards patrol and, in level_populate(), where everyone starts.
#pragma once

#include "sim/level/level.h"

// Gives a guard a short round near its own tile, or a watcher that tile alone.
void pick_posts(const Level *level, GuardStart *guard);
