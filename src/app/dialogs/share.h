// A card that shows a level's share code, or its link, and copies it.
#pragma once

#include "app/shell/app.h"
#include "formats/map/map.h"

// `run` is the author's win, or NULL. Nothing is kept of either. NULL if the level
// is too large to share.
Screen *share_screen(const MapSource *source, const Inputs *run, Error *error);
