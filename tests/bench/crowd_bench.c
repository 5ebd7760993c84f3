// What a crowd of guards costs a tick, and how `coldtrail sim` grows with ticks, guards and tiles.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "bench.h"
#include "formats/map/map.h"
#include "sim/player/bot.h"
#include "support/game.h"
#include "support/test.h"

enum { TICKS = 1200, BLOCK = 12 };

// City blocks of random sizes between streets.
static void write_city(const char *path, int32_t side) {
    FILE *file = must_have(fopen(path, "wb"));
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            const int32_t shifted = x + y / BLOCK * 5;
            uint64_t seed = (uint64_t)(y / BLOCK) << 16 | (uint64_t)(shifted / BLOCK);
            const bool built = shifted % BLOCK < 6 + test_random(&seed, 7) &&
                               y % BLOCK < 7 + test_random(&seed, 5);
            fputc(built ? '#' : '.', file);
        }
        fputc('\n', file);
    }
    fclose(file);
}

static Game alarmed_crowd(const char *path, int32_t guards, const char *extra) {
    MapSource source = {.guards = guards};
    map_source_add_set(&source, "alarm=1");
    map_source_add_set(&source, "player_health=1000000");
    map_source_add_set(&source, extra);
    const Tuning defaults = tuning_defaults();
    Error error;
    Level *level = map_source_read(&source, path, &error)
                       ? map_parse_game(&source, &defaults, 1, &error)
                       : NULL;
    if (!level) {
        bench_fail("%s", error.text);
    }
    map_source_free(&source);
    return game_on(level, 1);
}

// The first twenty seconds, while most guards are still far away and their searches are long.
static void time_crowd(const char *name, const char *path, int32_t guards, bool fleeing) {
    Game game = alarmed_crowd(path, guards, fleeing ? "guard_health=1" : "guard_health=2");
    Wanderer wanderer = {.random = 1};
    static double seconds[TICKS];
    int32_t oldest = 0;
    for (int32_t tick = 0; tick < TICKS; tick++) {
        const Input input = wanderer_input(&wanderer, game.world);
        const double start = bench_seconds();
        game_run(&game, 1, input);
        seconds[tick] = bench_seconds() - start;
        for (int32_t i = 0; i < guards; i++) {
            const int32_t age =
                game.guard[i].plan.held ? game.world->tick - game.guard[i].plan.tick : 0;
            oldest = age > oldest ? age : oldest;
        }
    }
    bench_heading("%d guards %s a moving player on %s", guards, fleeing ? "fleeing" : "chasing",
                  name);
    bench_figure(1000 * bench_percentile(seconds, TICKS, 50), "ms", "median tick");
    bench_figure(1000 * bench_percentile(seconds, TICKS, 99), "ms", "99th-percentile tick");
    bench_figure(oldest, "ticks", "oldest plan");
    game_end(&game);
}

static void time_sim(const char *path, int32_t side, int32_t guards, int32_t ticks) {
    write_city(path, side);
    char command[1024];
    snprintf(command, sizeof command,
             "exec '%s' sim '%s' --guards %d --ticks %d --bot wander --set alarm=1 "
             "--set player_health=1000000 >/dev/null",
             COLDTRAIL_PROGRAM, path, guards, ticks);
    const double start = bench_seconds();
    const pid_t child = fork();
    if (child == 0) {
        _exit(execlp("sh", "sh", "-c", command, (char *)NULL));
    }
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        bench_fail("%s failed", command);
    }
    bench_figure(1000 * (bench_seconds() - start), "ms", "%dx%d, %d guards, %d ticks (%.1f MB)",
                 side, side, guards, ticks, (double)usage.ru_maxrss / 1024);
}

int main(int argc, char **argv) {
    char city[] = "/tmp/coldtrail-city-XXXXXX";
    close(mkstemp(city));

    bench_heading("Growth: the whole of `coldtrail sim` under an alarm");
    time_sim(city, 256, 100, TICKS);
    time_sim(city, 256, 100, 10 * TICKS);
    time_sim(city, 256, 1000, TICKS);
    time_sim(city, 810, 100, TICKS);

    write_city(city, 256);
    time_crowd("a made-up 256x256 city", city, 1000, false);
    time_crowd("a made-up 256x256 city", city, 1000, true);
    remove(city);

    char berlin[1024];
    snprintf(berlin, sizeof berlin, "%s/Berlin_0_256.map", argc > 1 ? argv[1] : ".");
    if (access(berlin, R_OK) == 0) {
        time_crowd("Berlin_0_256", berlin, 1000, false);
    }
    return 0;
}
