// Recording, verifying and seeking, through the commands and the playback that `watch` uses.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/random.h"
#include "bench.h"
#include "replay/playback/playback.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, HOUR = 60 * MINUTE, RUNS = 3, SEEKS = 1000 };

#define ROAMING "--bot wander --set player_health=1000000"

typedef struct Play {
    const char *name, *options;
    int32_t guards;
} Play;

static const Play plays[] = {
    {"6 guards", ROAMING, 6},
    {"8 guards in constant chase", ROAMING " --set alarm=1", 8},
    {"8 guards in a jostling pack", ROAMING " --set alarm=1 --set lunge_range=0", 8},
};

typedef struct Usage {
    double seconds, megabytes;
} Usage;

static Usage run(const char *arguments) {
    Buffer command = {0};
    buffer_printf(&command, "exec '%s' %s >/dev/null", COLDTRAIL_PROGRAM, arguments);
    const double start = bench_seconds();
    const pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", command.bytes, (char *)NULL);
        _exit(1);
    }
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        bench_fail("%s failed", command.bytes);
    }
    buffer_free(&command);
    return (Usage){bench_seconds() - start, (double)usage.ru_maxrss / 1024};
}

// A hall with a few walls, the size of a level. Nothing in it ends the game.
static void write_map(const char *path) {
    FILE *file = must_have(fopen(path, "w"));
    for (int32_t y = 0; y < 17; y++) {
        for (int32_t x = 0; x < 31; x++) {
            fputc(x + y == 0 ? 'P' : x % 8 >= 5 && y % 6 >= 3 ? '#' : '.', file);
        }
        fputc('\n', file);
    }
    fclose(file);
}

static Usage record(const Play *play, int32_t ticks, const char *map, const char *path) {
    char arguments[512];
    snprintf(arguments, sizeof arguments, "sim %s %s --guards %d --ticks %d --record %s", map,
             play->options, play->guards, ticks, path);
    remove(path);
    return run(arguments);
}

static Usage verify_median(const char *path) {
    char arguments[128];
    snprintf(arguments, sizeof arguments, "verify %s", path);
    double seconds[RUNS];
    Usage usage = {0};
    for (int32_t i = 0; i < RUNS; i++) {
        usage = run(arguments);
        seconds[i] = usage.seconds;
    }
    usage.seconds = bench_percentile(seconds, RUNS, 50);
    return usage;
}

static void time_seeks(const char *path) {
    Error error;
    double start = bench_seconds();
    Playback *playback = playback_open(path, &error);
    if (!playback || playback_last_tick(playback) != HOUR) {
        bench_fail("%s is not an hour long", path);
    }
    bench_figure(1000 * (bench_seconds() - start), "ms", "opening the hour");
    double seconds[SEEKS];
    uint64_t seed = 1;
    for (int32_t i = 0; i < SEEKS; i++) {
        const int32_t tick = random_between(random_next(&seed), 0, HOUR);
        start = bench_seconds();
        playback_seek(playback, tick);
        seconds[i] = bench_seconds() - start;
    }
    bench_figure(1000 * bench_percentile(seconds, SEEKS, 50), "ms", "a seek, median");
    bench_figure(1000 * bench_percentile(seconds, SEEKS, 100), "ms", "a seek, worst of %d", SEEKS);
    playback_destroy(playback);
}

int main(void) {
    char path[] = "/tmp/coldtrail-replay-XXXXXX";
    char map[] = "/tmp/coldtrail-hall-XXXXXX";
    close(mkstemp(path));
    close(mkstemp(map));
    write_map(map);
    for (int32_t i = 0; i < COUNT_OF(plays); i++) {
        bench_heading("Replays: an hour in a hall with %s", plays[i].name);
        record(&plays[i], MINUTE, map, path);
        const Usage minute = verify_median(path);
        const Usage recording = record(&plays[i], HOUR, map, path);
        const Usage hour = verify_median(path);
        struct stat file;
        stat(path, &file);
        bench_figure((double)file.st_size / 60 / 1000, "KB a minute", "size");
        bench_figure(3600 / recording.seconds, "times real time", "`sim --record`");
        bench_figure(3600 / hour.seconds, "times real time", "`verify`");
        bench_figure(minute.megabytes, "MB", "its peak memory for a minute");
        bench_figure(hour.megabytes, "MB", "its peak memory for the hour");

        // In a process of its own, as memory taken here would count towards later commands' peaks.
        fflush(stdout);
        int status = 0;
        if (fork() == 0) {
            time_seeks(path);
            exit(0);
        }
        if (wait(&status) < 0 || status != 0) {
            bench_fail("seeking failed");
        }
    }
    remove(path);
    remove(map);
    return 0;
}
