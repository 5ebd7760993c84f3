// Marking a class of Python programs, beside the time that the same programs take by themselves.
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "grade/student.h"
#include "os/child.h"
#include "os/file.h"
#include "os/output.h"

enum { CLASS = 30, ROUNDS = 3, PATIENCE = 60 };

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
    remove(folder);
    buffer_free(&python);
    buffer_free(&questions);
    buffer_free(&command);
    buffer_free(&output);
    return 0;
}
