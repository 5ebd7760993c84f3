// The commands that no other benchmark times, run whole as a user types them, on a small map with a
// short replay and on a large map with a long one.
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/random.h"
#include "bench/bench.h"

enum { ROUNDS = 3 };

typedef struct Size {
    int32_t side, ticks;
} Size;

typedef struct Job {
    const char *arguments;
    int status;
} Job;

static const Size sizes[] = {{32, 600}, {1000, 60000}};

static const Job jobs[] = {
    {"path map.txt --json", 0},
    {"path map.txt --to 2,2 --nearest", 0},
    {"convert map.txt -o map.csv --replace", 0},
    {"share map.txt", 0},
    {"check \"$(cat code)\"", 0},
    {"compare map.txt --ticks 600", 0},
    {"grade map.txt --run ./search", 1}, // the starter code, which is not A* yet
    {"sim map.txt --run ./search --ticks 600", 0},
    {"verify run.replay --coverage", 0},
    {"verify changed.replay", 1},
    {"shrink failing.replay -o small.replay", 0},
#if COLDTRAIL_WINDOW
    {"shot changed.replay -o shot.bmp", 0},
#endif
};

static void shell(const char *command, int status) {
    const int result = system(command);
    if (!WIFEXITED(result) || WEXITSTATUS(result) != status) {
        bench_fail("this did not exit with %d: %s", status, command);
    }
}

// Pillars, of which 2,2 is one. The player and the exit are in opposite corners.
static void write_map(int32_t side) {
    FILE *file = must_have(fopen("map.txt", "w"));
    fputs("player_health: 1000000\n\n", file);
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            const bool pillar = x % 4 == 2 && y % 4 == 2 && (x == y || random_at(1, x, y) % 2);
            const bool guard = y == 20 && x < 24 && x % 3 == 0;
            const bool far = x == side - 1 && y == side - 1;
            fputc(pillar ? '#' : guard ? 'E' : x + y == 0 ? 'P' : far ? 'X' : '.', file);
        }
        fputc('\n', file);
    }
    fclose(file);
}

static void write_inputs(Size size) {
    char command[512];
    write_map(size.side);
    snprintf(command, sizeof command,
             "rm -f ./*.replay && \"$C\" share map.txt >code && "
             "\"$C\" sim map.txt --bot wander --ticks %d --record run.replay >/dev/null && "
             "sed '1a\\\nset patrol_speed=1' run.replay >changed.replay && "
             "sed '1a\\\nexpect player tile=0,0' run.replay >failing.replay",
             size.ticks);
    shell(command, 0);
}

static double time_job(Job job) {
    char command[256];
    snprintf(command, sizeof command, "\"$C\" %s >/dev/null 2>&1", job.arguments);
    double seconds[ROUNDS];
    for (int32_t round = 0; round < ROUNDS; round++) {
        const double began = bench_seconds();
        shell(command, job.status);
        seconds[round] = bench_seconds() - began;
    }
    return bench_percentile(seconds, ROUNDS, 50);
}

int main(void) {
    char folder[] = "/tmp/coldtrail-commands-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0) {
        bench_fail("cannot make a folder to work in");
    }
    setenv("C", COLDTRAIL_PROGRAM, true);
    setenv("FOLDER", folder, true);
    shell("cc -O2 '" SOURCE_DIR "/docs/course/search.c' -o search -lm", 0);
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        write_inputs(sizes[i]);
        bench_heading("Whole commands: %dx%d, 8 guards, replays of %d ticks; medians of %d",
                      sizes[i].side, sizes[i].side, sizes[i].ticks, ROUNDS);
        for (int32_t j = 0; j < COUNT_OF(jobs); j++) {
            bench_figure(1000 * time_job(jobs[j]), "ms", "%s", jobs[j].arguments);
        }
    }
    shell("rm -r \"$FOLDER\"", 0);
    return 0;
}
