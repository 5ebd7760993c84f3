// A frame of the real lab screen while the pointer drags across a 512x512 map: the event, the
// searches that it calls for, drawing, and the copy to a 1280x720 window on SDL's dummy display.
#include "app/lab/lab_ui.h"
#include "base/memory.h"
#include "base/random.h"
#include "bench.h"
#include "window/labs.h"

enum { SIDE = 512, FRAMES = 60 };

static bool open_floor(Tile tile) {
    (void)tile;
    return false;
}

static bool scattered(Tile tile) {
    return tile.x + tile.y > 8 && random_at(1, tile.x, tile.y) % 4 == 0;
}

// One corridor that winds over the whole map, so that every search floods what lies before it,
// until a painted wall cuts it.
static bool winding(Tile tile) {
    return tile.y % 8 == 7 && (tile.y % 16 == 7 ? tile.x < SIDE - 4 : tile.x > 3);
}

static const struct {
    const char *name;
    bool (*is_wall)(Tile tile);
} maps[] = {{"open", open_floor}, {"scattered", scattered}, {"winding", winding}};

static const struct {
    const char *name;
    int32_t presses[2];
} uses[] = {
    {"the target, A*", {0}},
    {"the target, A* beside Dijkstra", {LAB_SIDE_BY_SIDE}},
    {"a wall, A*", {LAB_TOOL + TOOL_WALL}},
    {"a wall, JPS", {LAB_TOOL + TOOL_WALL, LAB_ALGORITHM + ALGO_JPS}},
    {"a wall, landmarks", {LAB_TOOL + TOOL_WALL, LAB_HEURISTIC + HEURISTIC_LANDMARKS}},
};

static LabScreen *open_lab(int32_t map) {
    static char text[SIDE * (SIDE + 1) + 1];
    for (int32_t i = 0; i < SIDE * (SIDE + 1); i++) {
        const Tile tile = {i % (SIDE + 1), i / (SIDE + 1)};
        text[i] = (char)(tile.x == SIDE ? '/' : maps[map].is_wall(tile) ? '#' : '.');
    }
    MapSource source = source_of("large", text);
    Error error;
    Screen *screen = must_have(lab_screen(&source, &(LabSetup){0}, &error));
    map_source_free(&source);
    return (LabScreen *)screen;
}

// The pointer stays in the far quarter of the map, where the searches are longest.
static void time_drag(int32_t map, int32_t use) {
    LabScreen *ui = open_lab(map);
    Driver driver = driver_start(&ui->easel.screen);
    SDL_SetWindowSize(driver.app->window.handle, 1280, 720);
    for (int32_t i = 0; i < COUNT_OF(uses[use].presses); i++) {
        app_send(driver.app, &(Event){.action = uses[use].presses[i]});
    }
    driver_run(&driver, 1);
    const Box board = camera_map_box(&ui->cameras[0], lab_level(ui->lab));
    driver_button(&driver, box_at(board, 0.7F, 0.75F), true);
    double seconds[FRAMES];
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        const float part = (float)frame / FRAMES;
        const double start = bench_seconds();
        move_pointer(&driver, box_at(board, 0.7F + 0.25F * part, 0.75F + 0.2F * part));
        driver_run(&driver, 1);
        seconds[frame] = bench_seconds() - start;
    }
    if (ui->tool == TOOL_WALL ? ui->lab->sketch->edition < FRAMES
                              : ui->lab->sketch->goal.x > SIDE - 20) {
        bench_fail("dragging %s did nothing", uses[use].name);
    }
    const double median = bench_percentile(seconds, FRAMES, 50);
    bench_figure(1000 * bench_percentile(seconds, FRAMES, 95), "ms", "%s: %s (median %.1f)",
                 maps[map].name, uses[use].name, 1000 * median);
    driver_stop(&driver);
}

int main(void) {
    bench_heading("A frame of the lab while dragging on a 512x512 map, 95th percentile");
    for (int32_t map = 0; map < COUNT_OF(maps); map++) {
        for (int32_t use = 0; use < COUNT_OF(uses); use++) {
            time_drag(map, use);
        }
    }
    return 0;
}
