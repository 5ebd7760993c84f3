// coldtrail check: how each map was read, and what is wrong with it.
#include <inttypes.h>

#include "cli/map_options.h"
#include "formats/map/map_check.h"
#include "report/escape.h"
#include "report/json.h"

static const char *const format_names[FORMAT_COUNT] = {"level",   "number grid", "Moving AI map",
                                                       "maze",    "Tiled map",   "LDtk level",
                                                       "picture", "share code"};

typedef struct Checked {
    const char *name;
    MapSource source;
    Level *level; // NULL if the map could not be read
    Error error;
    MapReading reading;
    Problems problems;
    int32_t open_tiles, exits, keys;
} Checked;

static void count_things(Checked *checked) {
    const Level *level = checked->level;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        checked->open_tiles +=
            level->terrain[i] != TERRAIN_WALL && level->terrain[i] != TERRAIN_WATER;
        checked->exits += level->terrain[i] == TERRAIN_EXIT;
    }
    checked->keys = level->key_count;
    for (int32_t i = 0; i < level->guard_count; i++) {
        checked->keys += level->guards[i].has_key;
    }
}

static void check_map(const Args *args, Checked *checked) {
    const Tuning defaults = tuning_defaults();
    MapSource *source = &checked->source;
    if (args_map_source(args, checked->name, source, &checked->error)) {
        checked->level = map_inspect(source, &defaults, &checked->reading, &checked->error);
    }
    if (checked->level) {
        map_check(checked->level, &checked->reading, &checked->problems);
        count_things(checked);
    }
}

static const char *plural(int32_t count) {
    return count == 1 ? "" : "s";
}

// A converted map's problems are on no line of its file.
static Place place_of(const Checked *checked, const Problem *problem) {
    return checked->source.converted ? (Place){0} : problem->place;
}

static void print_problems(const Checked *checked) {
    const int32_t count = checked->problems.count;
    for (int32_t i = 0; i < count && i < LISTED_PROBLEMS; i++) {
        const Problem *problem = &checked->problems.listed[i];
        const Place place = place_of(checked, problem);
        escape_write(stdout, checked->source.name, ESCAPE_TERMINAL);
        if (place.line > 0) {
            printf(":%" PRId64 ":%" PRId64, place.line, place.column);
        }
        printf(": %s\n", problem->text);
    }
    if (count == 0) {
        puts("  no problems");
    } else if (count > LISTED_PROBLEMS) {
        printf("  and %d more\n", count - LISTED_PROBLEMS);
    }
}

static void print_text(const Checked *checked) {
    const Level *level = checked->level;
    const MapSource *source = &checked->source;
    escape_write(stdout, source->name, ESCAPE_TERMINAL);
    printf(": %s, %dx%d tiles, %d of them open\n", format_names[source->format], level->width,
           level->height, checked->open_tiles);
    if (source->how[0]) {
        printf("  %s\n", source->how);
    }
    if (source->doubt[0]) {
        printf("  %s\n", source->doubt);
    }
    if (source->format == FORMAT_LEVEL ||
        level->has_player + level->guard_count + checked->keys + checked->exits > 0) {
        printf("  \"%s\": %s, %d guard%s, %d key%s, %d exit%s%s\n", level->name,
               level->has_player ? "a player" : "no player (the seed will place one)",
               level->guard_count, plural(level->guard_count), checked->keys, plural(checked->keys),
               checked->exits, plural(checked->exits),
               checked->exits == 0 && checked->problems.count == 0
                   ? ", so it is for searching or roaming"
                   : "");
    }
    if (source->run.count > 0) {
        puts("  with its author's run");
    }
    print_problems(checked);
}

static void write_choices(Json *json, const MapSource *source) {
    json_array(json, "choices");
    for (int32_t i = 0; i < source->choice_count; i++) {
        json_object(json, NULL);
        json_string(json, "option", source->choices[i].option);
        json_string(json, "meaning", source->choices[i].meaning);
        json_close(json);
    }
    json_close(json);
}

static void write_problems(Json *json, const Checked *checked) {
    const Problems *problems = &checked->problems;
    json_int(json, "problem_count", problems->count);
    json_array(json, "problems");
    for (int32_t i = 0; i < problems->count && i < LISTED_PROBLEMS; i++) {
        json_object(json, NULL);
        json_int(json, "line", place_of(checked, &problems->listed[i]).line);
        json_int(json, "column", place_of(checked, &problems->listed[i]).column);
        json_tile(json, "tile", problems->listed[i].tile);
        json_string(json, "text", problems->listed[i].text);
        json_close(json);
    }
    json_close(json);
}

static void print_json(const Checked *checked) {
    const Level *level = checked->level;
    Json json = {.out = stdout};
    json_object(&json, NULL);
    json_string(&json, "file", checked->name);
    if (level) {
        json_string(&json, "format", format_names[checked->source.format]);
        json_string(&json, "reading", checked->source.how);
        json_string(&json, "doubt", checked->source.doubt);
        json_string(&json, "name", level->name);
        json_int(&json, "width", level->width);
        json_int(&json, "height", level->height);
        json_int(&json, "open", checked->open_tiles);
        json_bool(&json, "player", level->has_player);
        json_int(&json, "guards", level->guard_count);
        json_int(&json, "keys", checked->keys);
        json_int(&json, "exits", checked->exits);
        write_problems(&json, checked);
    } else {
        json_string(&json, "error", checked->error.text);
        write_choices(&json, &checked->source);
    }
    json_close(&json);
}

static Status run(const Args *args, Error *error) {
    (void)error; // each file has its own
    Status worst = STATUS_OK;
    for (int32_t i = 0; i < args->operand_count; i++) {
        Checked checked = {.name = args->operands[i]};
        check_map(args, &checked);
        if (args_flag(args, "json")) {
            print_json(&checked);
        } else if (checked.level) {
            print_text(&checked);
        }
        if (!checked.level) {
            fflush(stdout); // so that the files stay in order where both streams meet
            fprintf(stderr, "%s\n", checked.error.text);
            worst = STATUS_BAD_INPUT;
        } else if (checked.problems.count > 0 && worst == STATUS_OK) {
            worst = STATUS_NEGATIVE;
        }
        level_destroy(checked.level);
        map_source_free(&checked.source);
    }
    return worst;
}

static const Option options[] = {
    {"json", NULL, "Print one JSON object for each map", 0},
    {0},
};

const Command check_command = {
    .name = "check",
    .usage = "MAP... [OPTIONS]",
    .summary = "Say how each map is read and what is wrong with it",
    .details = "Each problem is listed as FILE:LINE:COLUMN. Exits with 1 if a map has one, and\n"
               "with 2 if a map cannot be read.",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = {options, map_options},
    .run = run,
};
