// Opens a map in the window. If it can be read in more than one way, a screen shows each and asks.
#pragma once

#include "app/shell/app.h"
#include "formats/map/map.h"

// Makes the screen for a map, and may take the source over. It may also use the map in some other
// way and return NULL with `error` left empty.
typedef Screen *(*MapOpener)(MapSource *source, void *context, Error *error);

// Reads what an EVENT_DROP brings: a map's name, a code, a link, or the pasted text of a map.
bool read_dropped(MapSource *source, const char *dropped, Error *error);

// Call it straight after map_source_read(), with that result and its error. It takes the source
// over, and gives what the opener does, or the screen that asks, or NULL and the error. The context
// must outlive that screen.
Screen *open_or_ask(MapSource *source, bool read, MapOpener open, void *context, Error *error);
