// The game's screens, for navigate.c and the commands that open a window. Screens themselves go
// through navigate.h.
#pragma once

#include "app/screens/play/cards.h"
#include "app/shell/app.h"
#include "formats/map/map.h"

// Takes the source over, also if it fails and returns NULL. `record` is NULL, or a file to hold
// the latest attempt at the level.
Screen *play_screen(MapSource *source, uint32_t seed, const char *record, Error *error);

// The live game, or NULL if this is not a play screen.
const World *play_world(const Screen *screen);

// Plays a map by name, or watches a replay. A failure is reported in the window.
void open_file(App *app, const char *name);

Screen *title_screen(void);
Screen *levels_screen(void);
Screen *guide_screen(void);
Screen *settings_screen(void);
Screen *controls_screen(void);
