// A search as pictures for slides and worksheets, drawn as the lab draws it. Needs no display.
#pragma once

#include "base/error.h"
#include "sim/guard/planner.h"

enum { MAX_SLIDES = 1000 };

// Runs the query on the level's grid and writes its end to `path`. With `steps` it writes every
// step instead: for "a.png", from a-000.png on.
bool slides_save(const Level *level, Query query, const char *path, bool steps, Error *error);
