// Opens a map or a replay that was dropped on the window, pasted or chosen in a menu.
#include "app/dialogs/reading.h"
#include "app/screens/play/results.h"
#include "app/screens/screens.h"
#include "app/screens/watch.h"
#include "os/file.h"
#include "os/file_list.h"
#include "replay/format/replay.h"

enum {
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

static bool is_replay(const char *name) {
    char head[4096];
    Error ignored; // reading it as a map meets it again
    FILE *file = file_stamp(name).kind == FILE_REGULAR ? file_open(name, &ignored) : NULL;
    if (!file) {
        return false;
    }
    Lines lines = lines_of((Span){head, fread(head, 1, sizeof head, file)});
    fclose(file);
    return is_replay_name(name) ||
           (lines_next_statement(&lines) && span_starts_with(lines.text, REPLAY_MAGIC));
}

// A new game takes the place of the old one. Anything else is there to come back to.
static Screen *play_map(MapSource *source, void *app, Error *error) {
    source->guards = guards_for(source);
    Screen *screen = play_screen(source, (PlayOptions){.seed = USUAL_SEED}, error);
    for (Screen *old = ((App *)app)->top;
         screen && old && (old->closed || old->see_through || play_world(old)); old = old->below) {
        old->closed = true;
    }
    return screen;
}

void open_file(App *app, const char *name) {
    MapSource source = {0};
    Error error;
    Screen *screen = is_replay(name) ? watch_file_screen(name, -1, OVERLAY_TODAY, &error)
                                     : open_or_ask(&source, read_dropped(&source, name, &error),
                                                   play_map, app, &error);
    if (screen) {
        app_push(app, screen);
    } else {
        app_report(app, &error);
    }
}
