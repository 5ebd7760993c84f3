// The options shared by commands that take a map.
#pragma once

#include "cli/command.h"
#include "formats/map/map.h"

enum { DEFAULT_SEED = 1 };

extern const Option map_options[];  // --set, and how to read a map
extern const Option game_options[]; // --seed, --guards

// Reads the named map with both lists of options. Free the source whatever the result.
bool args_map_source(const Args *args, const char *name, MapSource *source, Error *error);

// The same for a map that is searched and not played, whose letters may be a maze's ends.
bool args_search_source(const Args *args, const char *name, MapSource *source, Error *error);

bool args_seed(const Args *args, uint32_t *seed, Error *error);
