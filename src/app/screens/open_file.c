// Opens a map or a replay that was dropped on the window or chosen in a menu.
#include "app/screens/screens.h"
#include "app/screens/watch.h"
#include "replay/format/replay.h"

enum {
    DROPPED_SEED = 1,
    DROPPED_GUARDS = 4, // for a bare grid, at the most
    TILES_PER_GUARD = 100,
};

// A dropped file comes with no options, so a bare grid is given guards to play against.
static int32_t guards_for(const MapSource *source) {
    const Tuning defaults = tuning_defaults();
    Error ignored; // play_screen() meets it again
    Level *level = map_parse(source, &defaults, &ignored);
    const bool bare = level && !level->has_player && level->guard_count == 0;
    const int32_t guards = bare ? level->width * level->height / TILES_PER_GUARD : 0;
    level_destroy(level);
    return SDL_min(guards, DROPPED_GUARDS);
}

static Screen *screen_for(MapSource *source, Error *error) {
    Lines lines = lines_of((Span){source->text, source->size});
    if (lines_next_statement(&lines) && span_starts_with(lines.text, REPLAY_MAGIC)) {
        return watch_file_screen(source->name, -1, error);
    }
    source->guards = guards_for(source);
    return play_screen(source, DROPPED_SEED, NULL, error);
}

void open_file(App *app, const char *name) {
    MapSource source = {0};
    Error error;
    Screen *screen = map_source_read(&source, name, &error) ? screen_for(&source, &error) : NULL;
    map_source_free(&source);
    if (!screen) {
        app_report(app, &error);
        return;
    }
    // A new game takes the place of the old one. Anything else is there to come back to.
    for (Screen *old = app->top; play_world(screen) && old && (old->see_through || play_world(old));
         old = old->below) {
        old->closed = true;
    }
    app_push(app, screen);
}
