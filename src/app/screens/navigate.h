// The one way from a screen to another part of the program. A screen names a place, and needs to
// know nothing of the screen that is there.
#pragma once

#include "app/shell/app.h"
#include "formats/map/map.h"

typedef enum Destination {
    GO_TITLE,
    GO_LEVELS,
    GO_GUIDE,
    GO_SETTINGS,
    GO_CONTROLS,
    GO_ENDING,
    GO_LAB,
    GO_EDITOR,
    GO_SHARE, // with the best run, if there is one
    GO_FILE,  // plays a map or watches a replay
} Destination;

// Puts the place's screen on top, or reports why it cannot. `name` is the map or file to open
// there, or NULL.
void navigate(App *app, Destination destination, const char *name);

// GO_SHARE, for a map that is in memory and one run of it.
void navigate_to_share(App *app, const MapSource *source, const Inputs *run);

// Closes a screen. If it was the last, the title takes its place, so that the window stays open.
void navigate_back(Screen *screen);
