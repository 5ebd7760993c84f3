// What a frame of the real play screen costs on SDL's software renderer: input, one tick with its
// recording, drawing, and the copy to the window. The window is on SDL's dummy display.
// Frames are timed by the processor's clock, so other programs hardly disturb the percentiles.
#include <ctype.h>
#include <time.h>

#include "base/memory.h"
#include "bench.h"
#include "formats/inputs.h"
#include "os/file.h"
#include "sim/player/bot.h"
#include "window/driver.h"

enum { MAX_FRAMES = 6000, CROWD_FRAMES = 150, TITLE_FRAMES = 900, STRIDE = 4 };

typedef struct Timings {
    double seconds[MAX_FRAMES];
    int32_t count;
} Timings;

static double processor_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static Driver open_window(Screen *screen, int32_t width, int32_t height) {
    Driver driver = driver_start(screen);
    SDL_SetWindowSize(driver.app->window.handle, width, height);
    driver_run(&driver, 0);
    if (driver.app->window.canvas->width != width) {
        bench_fail("the window did not take the size %dx%d", width, height);
    }
    return driver;
}

static void report(Timings *timings, const char *what) {
    const double median = bench_percentile(timings->seconds, timings->count, 50);
    bench_figure(1000 * bench_percentile(timings->seconds, timings->count, 99), "ms",
                 "%s (median %.2f)", what, 1000 * median);
}

static Inputs winning_inputs(const char *level) {
    char path[1024];
    snprintf(path, sizeof path, SOURCE_DIR "/tests/replays/levels/%s.replay", level);
    Error error;
    size_t size = 0;
    char *text = file_read(path, 16 * MEGABYTE, &size, &error);
    if (!text) {
        bench_fail("%s", error.text);
    }
    Inputs inputs = {0};
    for (Lines lines = lines_of((Span){text, size}); lines_next_statement(&lines);) {
        InputChange change;
        if (isdigit((uint8_t)*lines.text.at) && input_change_parse(lines.text, &change, &error)) {
            inputs_add(&inputs, change, &error);
        }
    }
    free(text);
    return inputs;
}

// Plays the level's winning run on the keys, and draws every STRIDEth tick. More has changed
// between such frames than between neighbours, so the figures err on the slow side.
static void time_level(const char *level, int32_t width, int32_t height) {
    MapSource source = {0};
    Error error;
    if (!map_source_read(&source, level, &error)) {
        bench_fail("%s", error.text);
    }
    Driver driver = open_window(play_source(&source, NULL), width, height);
    const World *world = play_world(driver.app->top);
    Inputs inputs = winning_inputs(level);
    Timings timings = {0};
    while (world->outcome == OUTCOME_RUNNING && timings.count < MAX_FRAMES) {
        controls_forget(&driver.app->controls); // of keys pressed while a hit froze the game
        const Input input = inputs_at(&inputs, world->tick);
        // A level waits for a first key, and these two cancel out.
        driver_hold(input || world->tick > 0 ? input : INPUT_LEFT | INPUT_RIGHT);
        const double start = processor_seconds();
        app_read_input(driver.app);
        app_tick(driver.app);
        if (world->tick % STRIDE == 0) {
            app_draw(driver.app, 0.5F);
            timings.seconds[timings.count++] = processor_seconds() - start;
        }
    }
    if (world->outcome != OUTCOME_WON) {
        bench_fail("the winning run of %s did not win in the window", level);
    }
    report(&timings, level);
    inputs_free(&inputs);
    driver_stop(&driver);
}

static void time_title(int32_t width, int32_t height) {
    Driver driver = open_window(title_screen(), width, height);
    Timings timings = {0};
    while (timings.count < TITLE_FRAMES) {
        const double start = processor_seconds();
        driver_run(&driver, 1);
        timings.seconds[timings.count++] = processor_seconds() - start;
    }
    report(&timings, "the title");
    driver_stop(&driver);
}

// Open ground with pillars. It times whole frames, and the part of them that is drawing.
static void time_crowd(int32_t side, int32_t guards, const char *alarm) {
    MapSource source = {.name = span_copy(span_of("field")), .guards = guards};
    source.size = (size_t)side * (size_t)(side + 1);
    source.text = must_alloc((int64_t)source.size + 1, 1);
    for (int32_t i = 0; i < (int32_t)source.size; i++) {
        const Tile tile = {i % (side + 1), i / (side + 1)};
        source.text[i] = (char)(tile.x == side                       ? '\n'
                                : tile.x % 7 == 3 && tile.y % 5 == 2 ? '#'
                                                                     : '.');
    }
    map_source_add_set(&source, "player_health=1000000");
    map_source_add_set(&source, alarm);
    Driver driver = open_window(play_source(&source, NULL), 1280, 720);
    Wanderer wanderer = {.random = 1};
    Timings frames = {0}, drawing = {0};
    while (frames.count < CROWD_FRAMES) {
        driver_hold(wanderer_input(&wanderer, play_world(driver.app->top)));
        const double start = processor_seconds();
        app_read_input(driver.app);
        app_tick(driver.app);
        const double ticked = processor_seconds();
        app_draw(driver.app, 0.5F);
        drawing.seconds[drawing.count++] = processor_seconds() - ticked;
        frames.seconds[frames.count++] = processor_seconds() - start;
    }
    char what[64];
    snprintf(what, sizeof what, "%dx%d, %d guards, %s", side, side, guards, alarm);
    report(&frames, what);
    report(&drawing, "    drawing alone");
    driver_stop(&driver);
}

static void time_first_frame(void) {
    const double start = bench_seconds();
    if (system("'" COLDTRAIL_PROGRAM "' --version >/dev/null") != 0) {
        bench_fail("the game does not run");
    }
    Driver driver = open_window(title_screen(), 1280, 720);
    bench_figure(1000 * (bench_seconds() - start), "ms",
                 "loading the program, then the title's first frame");
    driver_stop(&driver);
}

static Uint32 SDLCALL ask_to_quit(Uint32 interval, void *unused) {
    (void)interval;
    (void)unused;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

static void time_pause(void) {
    Driver driver = open_window(play_text("P....E", NULL), 1280, 720);
    driver_tap(&driver, SDL_SCANCODE_P);
    SDL_AddTimer(1000, ask_to_quit, NULL);
    const clock_t used = clock();
    const double start = bench_seconds();
    app_run(driver.app);
    bench_figure(100 * (double)(clock() - used) / CLOCKS_PER_SEC / (bench_seconds() - start), "%",
                 "of a core while paused");
    driver_stop(&driver);
}

int main(void) {
    bench_heading("Starting and resting");
    time_first_frame();
    time_pause();

    bench_heading("A 1280x720 frame through each level's winning run, 99th percentile");
    for (int32_t i = 0; i < builtin_level_count(); i++) {
        time_level(builtin_level_name(i), 1280, 720);
    }
    bench_heading("The same at 3840x2160");
    time_title(3840, 2160);
    time_level("8-cold-trail", 3840, 2160);                                // it scrolls
    time_level(builtin_level_name(builtin_level_count() - 1), 3840, 2160); // the most guards

    bench_heading("Large maps and crowds at 1280x720, 99th percentile");
    time_crowd(512, 10000, "alarm=0");
    time_crowd(512, 10000, "alarm=1");
    time_crowd(128, 10000, "alarm=1");
    time_crowd(80, 400, "alarm=0");
    return 0;
}
