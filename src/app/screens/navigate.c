#include "app/screens/navigate.h"

#include "app/dialogs/share.h"
#include "app/editor/editor_screen.h"
#include "app/lab/lab_screen.h"
#include "app/screens/play/results.h"
#include "app/screens/screens.h"

static Screen *share_with_best_run(const App *app, const MapSource *source, Error *error) {
    const LevelId id = level_id(source);
    Inputs run = results_best_run(app, &id, false);
    Screen *screen = share_screen(source, &run, error);
    inputs_free(&run);
    return screen;
}

// `source` is NULL where no map was named.
static Screen *screen_at(App *app, Destination destination, const MapSource *source, Error *error) {
    switch (destination) {
    case GO_LEVELS: return levels_screen(&app->storage.progress);
    case GO_GUIDE: return guide_screen();
    case GO_SETTINGS: return settings_screen();
    case GO_CONTROLS: return controls_screen();
    case GO_ENDING: return ending_screen(app);
    case GO_LAB: return lab_screen(source, &(LabSetup){0}, error);
    case GO_EDITOR: return editor_screen(source, error);
    case GO_SHARE: return share_with_best_run(app, source, error);
    default: return title_screen();
    }
}

static void arrive(App *app, Screen *screen, const Error *error) {
    if (screen) {
        app_push(app, screen);
    } else {
        app_report(app, error);
    }
}

void navigate(App *app, Destination destination, const char *name) {
    if (destination == GO_FILE) {
        open_file(app, name);
        return;
    }
    MapSource source = {0};
    Error error;
    const bool read = !name || map_source_read(&source, name, &error);
    arrive(app, read ? screen_at(app, destination, name ? &source : NULL, &error) : NULL, &error);
    map_source_free(&source);
}

void navigate_to_share(App *app, const MapSource *source, const Inputs *run) {
    Error error;
    arrive(app, share_screen(source, run, &error), &error);
}

void navigate_back(Screen *screen) {
    screen->closed = true;
    if (!screen->below) {
        navigate(screen->app, GO_TITLE, NULL);
    }
}
