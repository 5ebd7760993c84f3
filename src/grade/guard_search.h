// Has a student's program do the guards' searching. A guard takes any legal path, dear or not. If
// the program fails or gives a path that is not legal, that guard waits.
#pragma once

#include "base/error.h"
#include "sim/guard/planner.h"

typedef struct GuardSearch GuardSearch;

// NULL if the command cannot be split into words. The program starts at the first search.
GuardSearch *guard_search_create(const char *command, Error *error);

// Ends the program. Takes NULL too.
void guard_search_destroy(GuardSearch *search);

// Call it at the start of each game, which then runs the program afresh, as it was last saved. The
// search must outlive the planner's use. Does nothing if `search` is NULL.
void guard_search_attach(GuardSearch *search, Planner *planner);

// world_step() waits for each answer, which a window cannot afford. This plays the tick on a copy
// of the world, and returns false if the program is still thinking: call it again with the same
// input. Once it returns true, play that tick, which will not wait. Takes NULL.
bool guard_search_rehearse(GuardSearch *search, const World *world, Input input);

// Returns false if a guard has been left waiting since the last call, and says why. Takes NULL.
bool guard_search_check(GuardSearch *search, Error *why);
