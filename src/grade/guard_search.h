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

// Call it at the start of each game, which also gives a program that had failed another chance.
// The search must outlive the planner's use. Does nothing if `search` is NULL.
void guard_search_attach(GuardSearch *search, Planner *planner);

// Returns false if a guard has been left waiting since the last call, and says why. Takes NULL.
bool guard_search_check(GuardSearch *search, Error *why);
