// The search lab's screen.
#pragma once

#include "app/shell/app.h"
#include "formats/map/map.h"

#define DEMO_MAP "lab/maze"

// With no source it opens the demo. NULL on failure.
Screen *lab_screen(const MapSource *source, Error *error);

// The very search behind a guard's route, which must not be empty, ready to be stepped. The
// world's level must outlive the screen.
Screen *guard_search_screen(const World *world, int32_t guard);
