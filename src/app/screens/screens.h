// The game's screens, for navigate.c and the commands that open a window. Screens themselves go
// through navigate.h.
#pragma once

#include "app/shell/app.h"
#include "formats/map/map.h"
#include "grade/guard_search.h"

typedef struct PlayOptions {
    uint32_t seed;
    const char *record;  // NULL, or a file to hold the latest attempt at the level
    GuardSearch *search; // NULL, or a student's program for the guards; the screen takes it over

    // NULL but for the editor's trial, which keeps no files or results and leaves on one key. It
    // gets the quickest unassisted win.
    Inputs *trial;
} PlayOptions;

// Both take the source over, also if they fail and return NULL.
Screen *play_screen(MapSource *source, PlayOptions options, Error *error);
Screen *trial_screen(MapSource *source, Inputs *best_run, Error *error);

// The live game, or NULL if this is not a play screen.
const World *play_world(const Screen *screen);

// Plays a map by name, or watches a replay. A failure is reported in the window.
void open_file(App *app, const char *name);

Screen *title_screen(void);
Screen *levels_screen(const Progress *progress);
Screen *guide_screen(void);
Screen *settings_screen(void);
Screen *controls_screen(void);
Screen *ending_screen(const App *app);
