// The menus, the cards and the sound: what it costs to open each, and then its worst frame, at
// 1280x720 on SDL's dummy display. All times are the processor's.
#include "app/screens/navigate.h"
#include "app/screens/play/play.h"
#include "app/sketch/easel.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "os/output.h"
#include "window/driver.h"

enum { FRAMES = 60, SOUND_SECONDS = 10 };

static Driver open_title(void) {
    Driver driver = driver_start(title_screen());
    SDL_SetWindowSize(driver.app->window.handle, 1280, 720);
    driver_run(&driver, 1);
    return driver;
}

// Whatever opened the screen did so at `began`. It must then have this in its title.
static void time_screen(Driver *driver, double began, const char *title, const char *what) {
    driver_run(driver, 1);
    const double opening = bench_processor_seconds() - began;
    if (!strstr(driver->app->top->title, title)) {
        bench_fail("%s: the screen is '%s'", what, driver->app->top->title);
    }
    double frames[FRAMES];
    for (int32_t i = 0; i < FRAMES; i++) {
        frames[i] = -bench_processor_seconds();
        driver_run(driver, 1);
        frames[i] += bench_processor_seconds();
    }
    bench_figure(1000 * opening, "ms", "%s (worst frame %.1f)", what,
                 1000 * bench_percentile(frames, FRAMES, 100));
}

static void go(Driver *driver, Destination place, const char *name, const char *title,
               const char *what) {
    const double began = bench_processor_seconds();
    navigate(driver->app, place, name);
    time_screen(driver, began, title, what);
}

static void press(Driver *driver, int32_t action, const char *title, const char *what) {
    const double began = bench_processor_seconds();
    app_send(driver->app, &(Event){.kind = EVENT_PRESS, .action = action, .game_action = action});
    time_screen(driver, began, title, what);
}

// The exit is twenty tiles to the player's right, and the guards are out of sight.
static FilePath write_level(const App *app, int32_t side, int32_t number) {
    Buffer text = {0};
    buffer_add(&text, "name: Pillars\n\n");
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            const bool guard = y == 20 && x < 24 && x % 3 == 0;
            buffer_add(&text, x % 4 == 2 && y % 4 == 2 ? "#"
                              : guard                  ? "E"
                              : x + y == 0             ? "P"
                              : x == 20 && y == 0      ? "X"
                                                       : ".");
        }
        buffer_add(&text, "\n");
    }
    char name[32];
    snprintf(name, sizeof name, "%d-%d.txt", side, number);
    const FilePath path = storage_file(&app->storage, MY_LEVELS, name);
    Error error;
    if (!output_save(path.text, &new_file, buffer_span(&text, 0), &error)) {
        bench_fail("%s", error.text);
    }
    buffer_free(&text);
    return path;
}

static void time_own_levels(int32_t side, int32_t count) {
    bench_heading("Opening a screen: %d levels of one's own, the latest %dx%d", count, side, side);
    Driver driver = open_title();
    for (int32_t i = 1; i < count; i++) {
        write_level(driver.app, 32, i);
    }
    const FilePath level = write_level(driver.app, side, 0);
    go(&driver, GO_LEVELS, NULL, "Levels", "the campaign's list");
    press(&driver, ACTION_UP, "Levels", "My levels");
    go(&driver, GO_FILE, level.text, "Pillars", "the level");

    const Play *play = (Play *)driver.app->top;
    driver_hold(INPUT_RIGHT);
    app_read_input(driver.app);
    while (play->attempt.world->outcome == OUTCOME_RUNNING) {
        app_tick(driver.app);
    }
    press(&driver, ACTION_PAUSE, "escaped", "its result card");
    press(&driver, ANSWER_SHARE, "Share", "its share code");
    app_send(driver.app, &(Event){.kind = EVENT_PRESS, .action = ACTION_BACK});
    driver_run(&driver, 1);
    press(&driver, ACTION_RETRY, "Pillars", "a retry, racing the shadow");
    if (!shadow_is_running(&play->shadows[SHADOW_BEST])) {
        bench_fail("there is no shadow");
    }
    driver_hold(0);
    go(&driver, GO_EDITOR, level.text, "Editor", "the editor");
    driver_stop(&driver);
}

// Each level gets a best run of a minute, in which the player paces up and down.
static void time_ending(void) {
    bench_heading("Opening a screen: the whole campaign won");
    Driver driver = open_title();
    Inputs run = {0};
    Error error;
    for (int32_t second = 0; second <= 60; second++) {
        const Input input = second % 2 ? INPUT_UP : INPUT_DOWN;
        inputs_add(&run, (InputChange){second * TICKS_PER_SECOND, input}, &error);
    }
    for (int32_t i = 0; i < builtin_level_count(); i++) {
        MapSource source = {0};
        map_source_read(&source, builtin_level_name(i), &error);
        const LevelId id = level_id(&source);
        results_keep(driver.app, &id, 0, false, &run);
        map_source_free(&source);
    }
    go(&driver, GO_ENDING, NULL, "The end", "the ending");
    go(&driver, GO_SETTINGS, NULL, "Settings", "the settings");
    inputs_free(&run);
    driver_stop(&driver);
}

static void time_sound(const char *what, Mood mood, int32_t effects) {
    static float samples[SAMPLE_RATE / 10][2];
    Mixer *mixer = must_alloc(1, sizeof *mixer);
    mixer->mix = (Mix){{.mood = mood}, 1, 1};
    const double began = bench_processor_seconds();
    for (int32_t tenth = 0; tenth < 10 * SOUND_SECONDS; tenth++) {
        for (int32_t sound = 0; sound < effects; sound++) {
            mixer_play(mixer, sound, 1, 0);
        }
        mixer_fill(mixer, samples, COUNT_OF(samples));
    }
    bench_figure(1000 * (bench_processor_seconds() - began) / SOUND_SECONDS, "ms", "%s", what);
    free(mixer);
}

int main(void) {
    time_own_levels(32, 3);
    time_own_levels(1000, 1000);
    time_ending();
    bench_heading("Mixing a second of sound");
    time_sound("the calm score", MOOD_CALM, 0);
    time_sound("the chase, with every effect at once", MOOD_CHASE, SOUND_COUNT);
    return 0;
}
