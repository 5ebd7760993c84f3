// How `coldtrail sim` grows with ticks, guards and tiles. matrix_bench times single ticks.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "bench.h"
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

int main(void) {
    char city[] = "/tmp/coldtrail-city-XXXXXX";
    close(mkstemp(city));

    bench_heading("Growth: the whole of `coldtrail sim` under an alarm");
    time_sim(city, 256, 100, TICKS);
    time_sim(city, 256, 100, 10 * TICKS);
    time_sim(city, 256, 1000, TICKS);
    time_sim(city, 810, 100, TICKS);
    time_sim(city, 512, 10000, TICKS / 10);
    time_sim(city, 4096, 4096, 1);
    remove(city);
    return 0;
}
