// coldtrail convert: any map as a level or as a grid of costs.
#include <stdlib.h>
#include <string.h>

#include "cli/map_options.h"
#include "formats/map/map_write.h"
#include "os/file.h"
#include "os/output.h"

static Span converted; // what is about to be written

static bool holds_converted(const char *path, Span head) {
    (void)head;
    Error unused;
    size_t size = 0;
    char *text = file_read(path, converted.size, &size, &unused);
    const bool same = text && strcmp(text, converted.at) == 0;
    free(text);
    return same;
}

// Nothing tells an earlier conversion from a map that was made or changed by hand.
static bool save(const Args *args, const char *path, Span text, Error *error) {
    static const OutputKind any_file = {.name = "a map"};
    static const OutputKind same_map = {.name = "this same map; --replace overwrites it",
                                        .recognises = holds_converted};
    converted = text;
    return output_save(path, args_flag(args, "replace") ? &any_file : &same_map, text, error);
}

// A level's hint may hold anything, and this may be a terminal.
static void print_lines(Span text) {
    for (Lines lines = lines_of(text); lines_next(&lines);) {
        char *line = span_copy(lines.raw);
        text_make_printable(line);
        puts(line);
        free(line);
    }
}

static Status run(const Args *args, Error *error) {
    const char *path = args_text(args, "output");
    const Span stem = file_stem(path ? path : "");
    const Span ending = span_of(stem.at + stem.size);
    const bool costs = span_is(ending, ".csv");
    if (!costs && ending.size > 0 && !span_is(ending, ".txt")) {
        error_at(error, path, 0, "name it .txt for a level, or .csv for a grid of costs");
        return STATUS_BAD_INPUT;
    }
    MapSource source;
    Buffer text = {0};
    const bool ok =
        (costs ? args_search_source : args_map_source)(args, args->operands[0], &source, error) &&
        (costs ? map_write_costs : map_write_level)(&source, &text, error) &&
        (!path || save(args, path, buffer_span(&text, 0), error));
    if (ok && !path) {
        print_lines(buffer_span(&text, 0));
    }
    buffer_free(&text);
    map_source_free(&source);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}

static const Option options[] = {
    {"output", "FILE", "A .txt for a level, or a .csv for a grid of costs", 'o'},
    {"replace", NULL, "Overwrite FILE even if it holds something else", 0},
    {0},
};

const Command convert_command = {
    .name = "convert",
    .usage = "MAP [-o FILE] [OPTIONS]",
    .summary = "Write any map as a level or a grid of costs",
    .details =
        "Without -o, the level is printed. In a grid of costs, floor is 10 and a wall is -1,\n"
        "as are water and a door that starts shut.",
    .min_operands = 1,
    .max_operands = 1,
    .options = {options, map_options},
    .run = run,
};
