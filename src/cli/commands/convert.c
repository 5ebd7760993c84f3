// coldtrail convert: any map as a level or as a grid of costs.
#include <stdlib.h>

#include "cli/map_options.h"
#include "formats/map/map_write.h"
#include "os/file.h"
#include "os/output.h"

// Nothing tells a converted map from one that was made or changed by hand.
static const OutputKind any_file = {.name = "a map"};

static bool holds(const char *path, Span text) {
    FILE *file = fopen(path, "rb"); // not as an input, which could not then be replaced
    size_t same = 0;
    while (file && same < text.size && getc(file) == (uint8_t)text.at[same]) {
        same++;
    }
    const bool all = file && same == text.size && getc(file) == EOF;
    if (file) {
        fclose(file);
    }
    return all;
}

static bool save(const Args *args, const char *path, Span text, Error *error) {
    const FileStamp old = file_stamp(path);
    if (old.kind == FILE_REGULAR && old.size > 0 && !args_flag(args, "replace") &&
        !holds(path, text)) {
        return output_check(path, &any_file, error) &&
               error_at(error, path, 0,
                        "it exists and holds something else; --replace overwrites it");
    }
    return output_save(path, &any_file, text, error);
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
