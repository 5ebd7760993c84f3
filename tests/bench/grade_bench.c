// Marking a class of Python programs, beside the time that the same programs take by themselves,
// and marking answers on a large map.
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/random.h"
#include "bench/bench.h"
#include "grade/student.h"
#include "os/child.h"
#include "os/file.h"
#include "os/output.h"

enum { CLASS = 30, ROUNDS = 3, PATIENCE = 60, SIDE = 512, ANSWERS = 1000 };

// A third of the class is right, and the rest have a mistake to be found.
static const char *const habits[] = {"oldest",      "low-h",     "random",   "dijkstra", "corners",
                                     "floor-price", "no-update", "weighted", "steps"};

// Adds the time that it took, and leaves what it printed in `output`.
static void run(const char *const *argv, const char *input, Buffer *output, double *seconds) {
    Error error;
    int32_t status = 0;
    const double began = bench_seconds();
    Child *child = child_start(argv, MEGABYTE, &error);
    if (!child) {
        bench_fail("%s", error.text);
    }
    child_send(child, span_of(input));
    if (child_wait(child, process_seconds() + PATIENCE, &status) != CHILD_OK || status > 1) {
        bench_fail("%s failed: %s", argv[0], child_errors(child).at);
    }
    *seconds += bench_seconds() - began;
    output->size = 0;
    buffer_add_span(output, span_trim(child_output(child)));
    child_end(child);
}

static void write_class(const char *folder, Buffer *paths) {
    Error error;
    size_t size = 0;
    char *program = file_read(SOURCE_DIR "/tests/course/searches.py", MEGABYTE, &size, &error);
    for (int32_t i = 0; i < CLASS; i++) {
        Buffer text = {0};
        buffer_printf(&paths[i], "%s/%02d.py", folder, i);
        buffer_printf(&text, "import sys\nsys.argv.append('%s')\n%s", habits[i % COUNT_OF(habits)],
                      program ? program : "");
        if (!program || !output_save(paths[i].bytes, &new_file, buffer_span(&text, 0), &error)) {
            bench_fail("%s", error.text);
        }
        buffer_free(&text);
    }
    free(program);
}

// The cheapest paths between random tiles of a large map with scattered walls.
static void write_answers(const char *map_path, const char *answers_path) {
    uint8_t *costs = must_alloc(SIDE * SIDE, 1);
    Buffer map = {0}, answers = {0};
    uint64_t random = 1;
    for (int32_t at = 0; at < SIDE * SIDE; at++) {
        costs[at] = random_next(&random) % 5 ? COST_FLOOR : COST_WALL;
        buffer_printf(&map, "%c%s", costs[at] ? '.' : '#', (at + 1) % SIDE ? "" : "\n");
    }
    Grid *grid = must_have(grid_create(SIDE, SIDE, costs));
    Search *search = must_have(search_create(grid));
    PathTiles path = {0};
    for (int32_t i = 0; i < ANSWERS; i++) {
        const uint64_t draw = random_next(&random);
        const Tile start = {(int32_t)(draw % SIDE), (int32_t)((draw >> 16) % SIDE)};
        const Tile goal = {(int32_t)((draw >> 32) % SIDE), (int32_t)((draw >> 48) % SIDE)};
        search_start(search, start, goal, &(SearchOptions){0});
        search_finish(search);
        path_tiles_fill(&path, search);
        buffer_printf(&answers, "(%d, %d) (%d, %d) [", start.x, start.y, goal.x, goal.y);
        for (int32_t step = 0; step < path.count; step++) {
            buffer_printf(&answers, "(%d, %d), ", path.tiles[step].x, path.tiles[step].y);
        }
        buffer_add(&answers, "]\n");
    }
    Error error;
    if (!output_save(map_path, &new_file, buffer_span(&map, 0), &error) ||
        !output_save(answers_path, &new_file, buffer_span(&answers, 0), &error)) {
        bench_fail("%s", error.text);
    }
    free(path.tiles);
    search_destroy(search);
    grid_destroy(grid);
    buffer_free(&map);
    buffer_free(&answers);
    free(costs);
}

static void time_large_map(const char *folder) {
    char map[64], answers[64];
    snprintf(map, sizeof map, "%s/map.txt", folder);
    snprintf(answers, sizeof answers, "%s/answers.txt", folder);
    write_answers(map, answers);
    Buffer output = {0};
    double seconds[ROUNDS] = {0};
    for (int32_t round = 0; round < ROUNDS; round++) {
        run((const char *[]){COLDTRAIL_PROGRAM, "grade", map, answers, NULL}, "", &output,
            &seconds[round]);
        if (strcmp(output.bytes, "1000 of 1000 right") != 0) {
            bench_fail("the answers were marked wrongly: %s", output.bytes);
        }
    }
    bench_heading("Marking a file of %d answers on %dx%d, a fifth of it wall", ANSWERS, SIDE, SIDE);
    bench_figure(1000 * bench_percentile(seconds, ROUNDS, 50) / ANSWERS, "ms", "an answer");
    buffer_free(&output);
    remove(map);
    remove(answers);
}

int main(void) {
    char folder[] = "/tmp/coldtrail-class-XXXXXX";
    Buffer paths[CLASS] = {0};
    write_class(must_have(mkdtemp(folder)), paths);

    // The interpreter itself, as a launcher in front of it would add to both times.
    Buffer python = {0}, questions = {0}, command = {0}, output = {0};
    double unused = 0;
    run((const char *[]){"python3", "-c", "import sys; print(sys.executable)", NULL}, "", &python,
        &unused);
    run((const char *[]){COLDTRAIL_PROGRAM, "grade", "course", NULL}, "", &questions, &unused);
    command_add_word(&command, python.bytes);
    buffer_add(&command, " {}");

    double alone[ROUNDS] = {0}, marked[ROUNDS] = {0};
    for (int32_t round = 0; round < ROUNDS; round++) {
        for (int32_t i = 0; i < CLASS; i++) {
            run((const char *[]){python.bytes, paths[i].bytes, NULL}, questions.bytes, &output,
                &alone[round]);
        }
        run((const char *[]){COLDTRAIL_PROGRAM, "grade", "course", "--run", command.bytes, folder,
                             NULL},
            "", &output, &marked[round]);
        if (!strstr(output.bytes, "12 of 30 submissions have full marks")) {
            bench_fail("the class was marked wrongly: %s", output.bytes);
        }
    }
    const double own = bench_percentile(alone, ROUNDS, 50);
    const double ours = bench_percentile(marked, ROUNDS, 50);
    bench_heading("Marking %d Python programs on the course: medians of %d", CLASS, ROUNDS);
    bench_figure(own, "s", "the programs by themselves, given all the questions at once");
    bench_figure(ours, "s", "grade");
    bench_figure(ours / own, "times", "grade against the programs by themselves");

    for (int32_t i = 0; i < CLASS; i++) {
        remove(paths[i].bytes);
        buffer_free(&paths[i]);
    }
    time_large_map(folder);
    remove(folder);
    buffer_free(&python);
    buffer_free(&questions);
    buffer_free(&command);
    buffer_free(&output);
    return 0;
}
