// The options shared by commands that search.
#pragma once

#include "cli/command.h"
#include "path/search.h"

extern const Option search_options[]; // --moves, --algo, --heuristic, --weight

// Changes only what was given. Making the landmarks is left to the caller.
bool args_search_options(const Args *args, SearchOptions *options, Error *error);
