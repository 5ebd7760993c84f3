// Whole commands, as users type them, on small and large inputs. matrix_bench times single ticks.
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

// Returns the milliseconds that a shell command took, in which `$0` is the game.
static double run(const char *command, double *megabytes) {
    fflush(stdout);
    const double start = bench_seconds();
    const pid_t child = fork();
    if (child == 0) {
        const bool quiet = freopen("/dev/null", "w", stdout) && freopen("/dev/null", "w", stderr);
        _exit(quiet ? execlp("sh", "sh", "-c", command, COLDTRAIL_PROGRAM, (char *)NULL) : 1);
    }
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        bench_fail("%s failed", command);
    }
    *megabytes = (double)usage.ru_maxrss / 1024;
    return 1000 * (bench_seconds() - start);
}

#define CHASE " --bot wander --set alarm=1 --set player_health=1000000"

static void time_sim(int32_t side, int32_t guards, int32_t ticks) {
    write_city("city.txt", side);
    char command[256];
    snprintf(command, sizeof command, "\"$0\" sim city.txt --guards %d --ticks %d" CHASE, guards,
             ticks);
    double megabytes = 0;
    const double took = run(command, &megabytes);
    bench_figure(took, "ms", "%dx%d, %d guards, %d ticks (%.1f MB)", side, side, guards, ticks,
                 megabytes);
}

// Each may use the files of those before it.
static const struct {
    const char *name, *line;
} commands[] = {
    {"convert to a level", "ct convert city.txt -o level.txt"},
    {"convert to costs", "ct convert level.txt -o costs.csv"},
    {"share", "ct share level.txt >code"},
    {"opening that code", "ct check $(cat code)"},
    {"grade --run, with the C starter", "ct grade level.txt --run ./search; [ $? = 1 ]"},
    {"sim --run, with the same", "ct sim level.txt --guards 6 --ticks 600 --run ./search"},
    {"path --nearest", "ct path level.txt --from 11,11 --to $SIDE,$SIDE --nearest --json"},
    {"sim --record", "ct sim level.txt --guards $GUARDS --ticks 600 --record game.replay" CHASE},
    {"sim --json", "ct sim level.txt --guards $GUARDS --ticks 600 --json" CHASE},
    {"compare", "ct compare level.txt --guards $GUARDS --ticks 600"},
    {"verify --coverage", "ct verify game.replay --coverage"},
    {"bless", "ct bless game.replay"},
#if COLDTRAIL_WINDOW
    {"shot", "ct shot game.replay -o game.bmp"},
#endif
    {"shrink", "echo expect player health=1000000 at 600 >>game.replay; ct shrink game.replay -o "
               "short.replay"},
};

static void time_commands(int32_t side, int32_t guards) {
    bench_heading("Commands on %dx%d, with %d guards for ten seconds", side, side, guards);
    write_city("city.txt", side);
    double megabytes = 0;
    run("cc -O2 '" SOURCE_DIR "/docs/course/search.c' -o search -lm", &megabytes);
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        char command[256];
        snprintf(command, sizeof command, "SIDE=%d GUARDS=%d; ct() { \"$0\" \"$@\"; }; %s",
                 side - 8, guards, commands[i].line);
        const double took = run(command, &megabytes);
        bench_figure(took, "ms", "%s (%.1f MB)", commands[i].name, megabytes);
    }
    run("rm ./*", &megabytes);
}

int main(void) {
    char folder[] = "/tmp/coldtrail-commands-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0) {
        bench_fail("cannot work in %s", folder);
    }
    bench_heading("Growth: the whole of `coldtrail sim` under an alarm");
    time_sim(256, 100, TICKS);
    time_sim(256, 100, 10 * TICKS);
    time_sim(256, 1000, TICKS);
    time_sim(810, 100, TICKS);
    time_sim(512, 10000, TICKS / 10);
    time_sim(4096, 4096, 1);
    time_commands(48, 6);
    time_commands(512, 100);
    return rmdir(folder);
}
