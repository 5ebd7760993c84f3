// The search lab's screen.
#pragma once

#include "app/shell/app.h"
#include "formats/map/map.h"
#include "path/search.h"

#define DEMO_MAP "lab/maze"

// How the lab opens. All zeros is A* alone, between the map's own ends.
typedef struct LabSetup {
    Mark start, goal;
    SearchOptions options;

    bool side_by_side;
    Algorithm versus;    // on the second side, with the same moves
    const char *command; // or else this program, unless it is NULL

    bool at_step; // otherwise it shows the search's end
    int64_t step;
} LabSetup;

// With no source it opens the demo. NULL on failure.
Screen *lab_screen(const MapSource *source, const LabSetup *setup, Error *error);

// The very search behind a guard's route, which must not be empty, ready to be stepped. The
// world's level must outlive the screen.
Screen *guard_search_screen(const World *world, int32_t guard);
