#include "app/shell/settings.h"

#include "app/shell/pane.h"

static const float large_text_zoom = 1.25F;

static void use_theme(App *app, bool light) {
    app->window.canvas->theme = light ? &light_theme : &dark_theme;
}

void settings_start(App *app, ThemeChoice theme) {
    const int32_t *settings = app->storage.progress.settings;
    app->controls.settings = settings;
    use_theme(app, theme == THEME_UNCHOSEN ? settings[SETTING_LIGHT] : theme == THEME_LIGHT);
    pane_set_fullscreen(app->window.pane, settings[SETTING_FULLSCREEN]);
}

int32_t settings_get(const App *app, Setting setting) {
    switch (setting) {
    case SETTING_LIGHT: return app->window.canvas->theme->light;
    case SETTING_FULLSCREEN: return pane_is_fullscreen(app->window.pane);
    default: return app->storage.progress.settings[setting];
    }
}

void settings_set(App *app, Setting setting, int32_t value) {
    const SettingRange range = setting_range(setting);
    app->storage.progress.settings[setting] = SDL_clamp(value, range.min, range.max);
    if (setting == SETTING_LIGHT) {
        use_theme(app, value);
    } else if (setting == SETTING_FULLSCREEN) {
        pane_set_fullscreen(app->window.pane, value);
    }
    app_save(app);
}

bool settings_toggle(App *app, int32_t action) {
    if (action != ACTION_SOUND && action != ACTION_THEME && action != ACTION_FULLSCREEN) {
        return false;
    }
    const Setting setting = action == ACTION_SOUND   ? SETTING_SOUND
                            : action == ACTION_THEME ? SETTING_LIGHT
                                                     : SETTING_FULLSCREEN;
    settings_set(app, setting, !settings_get(app, setting));
    if (setting == SETTING_SOUND) {
        app_notify(app, "Sound %s", settings_get(app, setting) ? "on" : "off");
    }
    return true;
}

void settings_suit_scene(const App *app, Scene *scene) {
    scene->effects.subdued = settings_get(app, SETTING_REDUCED_MOTION);
    scene->shake = settings_get(app, SETTING_SHAKE) && !scene->effects.subdued;
}

void settings_zoom(App *app) {
    const bool large = settings_get(app, SETTING_LARGE_TEXT);
    canvas_zoom(app->window.canvas, large ? large_text_zoom : 1);
}

// The ear hears the square of a level as even steps.
static float volume(const App *app, Setting setting) {
    const float part = (float)settings_get(app, setting) / 100;
    return settings_get(app, SETTING_SOUND) ? part * part : 0;
}

void settings_mix(App *app) {
    if (settings_get(app, SETTING_SOUND)) {
        sound_open(&app->sound);
    }
    sound_set_mix(&app->sound,
                  (Mix){app->top->tune, volume(app, SETTING_MUSIC), volume(app, SETTING_EFFECTS)});
}
