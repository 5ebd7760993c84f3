// A frame of the real editor while the pointer drags: the event, the edit, the routes and problems
// that it calls for, drawing, and the copy to a 1280x720 window on SDL's dummy display. Letting go
// is timed apart: it makes the step to undo, and writes the copy that outlives a crash.
#include "app/editor/editor.h"
#include "base/memory.h"
#include "base/random.h"
#include "bench.h"
#include "window/labs.h"

enum { FRAMES = 60, STROKES = 5 };

static const struct {
    const char *name;
    int32_t width, height, guard_gap;
} levels[] = {{"33x17, 8 guards", 33, 17, 8}, {"512x512, 100 guards", 512, 512, 52}};

static const struct {
    const char *name;
    int32_t press;
} uses[] = {{"a wall", EDIT_PIECE + PIECE_WALL}, {"a door", EDIT_PIECE + PIECE_DOOR},
            {"a key", EDIT_PIECE + PIECE_KEY},   {"a guard", EDIT_PEN + PEN_MOVE},
            {"a post", EDIT_PEN + PEN_ROUTE},    {"a box", EDIT_PEN + PEN_BOX}};

// A fifth of it is wall, but the diagonal that the pointer follows is clear. The first guard is at
// 2,2, and each has a route.
static Editor *open_editor(int32_t level) {
    const int32_t gap = levels[level].guard_gap;
    Buffer text = {0};
    int32_t guards = 0;
    for (int32_t y = 2; y < levels[level].height; y += gap) {
        for (int32_t x = 2; x < levels[level].width; x += gap) {
            buffer_printf(&text, "route %d: %d,%d %d,%d/", guards++, x, y, x - 2, y);
        }
    }
    for (Tile tile = {0, 0}; tile.y < levels[level].height; tile.y++) {
        for (tile.x = 0; tile.x < levels[level].width; tile.x++) {
            const bool wall = abs(tile.x - tile.y) > 2 && tile.y % gap != 2 &&
                              random_at(1, tile.x, tile.y) % 5 == 0;
            const bool guard = tile.x % gap == 2 && tile.y % gap == 2;
            buffer_add(&text, tile.x + tile.y == 0 ? "P" : guard ? "E" : wall ? "#" : ".");
        }
        buffer_add(&text, "/");
    }
    MapSource source = source_of("bench", buffer_span(&text, 0).at);
    Error error;
    Screen *screen = must_have(editor_screen(&source, &error));
    map_source_free(&source);
    buffer_free(&text);
    return (Editor *)screen;
}

static void send(Driver *driver, EventKind kind, const Editor *editor, int32_t along) {
    const Point at = box_centre(camera_tile_box(&editor->easel.camera, (Tile){along, along}));
    app_send(driver->app, &(Event){.kind = kind, .button = SDL_BUTTON_LEFT, .at = at});
    driver_run(driver, 1);
}

static void time_use(int32_t level, int32_t use) {
    Editor *editor = open_editor(level);
    Driver driver = driver_start(&editor->easel.screen);
    SDL_SetWindowSize(driver.app->window.handle, 1280, 720);
    app_send(driver.app, &(Event){.action = uses[use].press});
    driver_run(&driver, 1);
    double frames[FRAMES];
    double releases[STROKES], undos[STROKES];
    for (int32_t stroke = 0; stroke < STROKES; stroke++) {
        enum { MOVES = FRAMES / STROKES };
        const int32_t stride = levels[level].height / (MOVES + 4);
        send(&driver, EVENT_POINTER_DOWN, editor, 2);
        for (int32_t move = 0; move < MOVES; move++) {
            const double start = bench_seconds();
            send(&driver, EVENT_POINTER_MOVE, editor, 3 + (move + 1) * stride);
            frames[stroke * MOVES + move] = bench_seconds() - start;
        }
        const double start = bench_seconds();
        send(&driver, EVENT_POINTER_UP, editor, 3 + MOVES * stride);
        releases[stroke] = bench_seconds() - start;
        const double undo_start = bench_seconds();
        if (!sketch_undo(editor->easel.sketch)) {
            bench_fail("dragging %s did nothing", uses[use].name);
        }
        driver_run(&driver, 1);
        undos[stroke] = bench_seconds() - undo_start;
        while (sketch_undo(editor->easel.sketch)) {
        }
        driver_run(&driver, 1);
    }
    const double median = bench_percentile(frames, FRAMES, 50);
    bench_figure(1000 * bench_percentile(frames, FRAMES, 95), "ms",
                 "%s: %s (median %.1f, letting go %.1f, undo %.1f)", levels[level].name,
                 uses[use].name, 1000 * median, 1000 * bench_percentile(releases, STROKES, 50),
                 1000 * bench_percentile(undos, STROKES, 50));
    driver_stop(&driver);
}

int main(void) {
    bench_heading("A frame of the editor while dragging, 95th percentile");
    for (int32_t level = 0; level < COUNT_OF(levels); level++) {
        for (int32_t use = 0; use < COUNT_OF(uses); use++) {
            time_use(level, use);
        }
    }
    return 0;
}
