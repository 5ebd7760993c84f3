// How fast `hunt` plays, through the command.
#include <stdlib.h>
#include <string.h>

#include "agent/coords.h"
#include "bench.h"
#include "os/child.h"

static const char *const find = "hunt_bench.replay"; // never written: these hunts find nothing

// Runs a hunt, and reports the game time that it says it played.
static void time_hunt(const char *name, const char *const *arguments) {
    const char *argv[16] = {COLDTRAIL_PROGRAM, "hunt", "-o", find};
    for (int32_t i = 0; arguments[i]; i++) {
        argv[4 + i] = arguments[i];
    }
    Error error = {0};
    Span line;
    const double start = bench_seconds();
    Child *child = child_start(argv, 1 << 16, &error);
    if (!child || child_read_line(child, process_seconds() + 120, &line) != CHILD_OK ||
        !span_starts_with(line, "Found nothing")) {
        bench_fail("the hunt %s did not end as it should %s", name, error.text);
    }
    const double seconds = bench_seconds() - start;
    const double ticks = strtod((const char *)memchr(line.at, ':', line.size) + 1, NULL);
    bench_figure(ticks / TICKS_PER_SECOND / seconds, "times real time", "%s", name);
    child_end(child);
}

int main(void) {
    const char *const holds = "guard all health>=0 always";
    bench_heading("Hunting, with the making of maps and the players' thinking");
    time_hunt("`hunt --expect`, on its own maps",
              (const char *[]){"--expect", holds, "--runs", "3000", NULL});
    time_hunt("`hunt --expect`, on the first level with six guards",
              (const char *[]){"1", "--guards", "3", "--expect", holds, "--runs", "1000", NULL});
    time_hunt("`hunt --against`, on its own maps",
              (const char *[]){"--against", COLDTRAIL_PROGRAM, "--runs", "1000", NULL});
    return 0;
}
