// The game's screens. Give one to app_push() or app_main().
#pragma once

#include "app/shell/app.h"
#include "formats/map/map.h"
#include "view/game/scene.h"

// Takes the source over, also if it fails and returns NULL. `record` is NULL, or a file to hold
// the latest attempt at the level.
Screen *play_screen(MapSource *source, uint32_t seed, const char *record, Error *error);

// The live game, or NULL if this is not a play screen.
const World *play_world(const Screen *screen);

// Plays a map by name, or watches a replay. A failure is reported in the window.
void open_file(App *app, const char *name);

Screen *title_screen(void);
Screen *levels_screen(void);

// What the pause and result screens answer with, beside ACTION_RETRY.
enum { ANSWER_NEXT_LEVEL = ACTION_COUNT, ANSWER_WATCH, ANSWER_LEAVE };

// The controls, the guards' signs and the settings. Given a level's title, it is the pause screen.
Screen *guide_screen(const char *paused_level);

// `best` is what stood before this game, or NULL.
Screen *result_screen(const Scene *scene, const Record *best, bool has_next);
