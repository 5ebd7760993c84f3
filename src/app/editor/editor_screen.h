// The level editor's screen.
#pragma once

#include "app/shell/app.h"
#include "formats/map/map.h"

// With no source it starts a new level. NULL on failure.
Screen *editor_screen(const MapSource *source, Error *error);

// Starts a new level, which saving writes to a file that does not exist yet.
Screen *editor_screen_for_new_file(const char *path);
