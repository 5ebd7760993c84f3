#include "app/screens/navigate.h"

#include "app/lab/lab_screen.h"
#include "app/screens/screens.h"

void navigate(App *app, Destination destination, const char *name) {
    Error error;
    Screen *screen = NULL;
    switch (destination) {
    case GO_TITLE: screen = title_screen(); break;
    case GO_LEVELS: screen = levels_screen(&app->storage.progress); break;
    case GO_GUIDE: screen = guide_screen(); break;
    case GO_SETTINGS: screen = settings_screen(); break;
    case GO_CONTROLS: screen = controls_screen(); break;
    case GO_ENDING: screen = ending_screen(app); break;
    case GO_LAB: screen = lab_screen(NULL, &error); break;
    case GO_FILE: open_file(app, name); return;
    }
    if (screen) {
        app_push(app, screen);
    } else {
        app_report(app, &error);
    }
}

void navigate_back(Screen *screen) {
    screen->closed = true;
    if (!screen->below) {
        navigate(screen->app, GO_TITLE, NULL);
    }
}
