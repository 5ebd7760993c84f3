#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "formats/map/map_check.h"
#include "formats/map/map_write.h"
#include "sim/guard/planner.h"

enum { TICKS = 40, LARGEST_PLAYED = 20000 };

void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "not true: %s\n", what);
        abort();
    }
}

static void require_printable(const char *text) {
    char *clean = span_copy(span_of(text));
    text_make_printable(clean);
    require(strcmp(clean, text) == 0, "text is printable");
    free(clean);
}

void require_message(const Error *error) {
    require(error->text[0] != '\0', "a refusal has a message");
    require_printable(error->text);
}

static char scratch_path[] = "/tmp/coldtrail-fuzz-XXXXXX";

static void remove_scratch(void) {
    remove(scratch_path);
}

const char *fuzz_file(const uint8_t *data, size_t size) {
    static bool named;
    if (!named) {
        named = close(mkstemp(scratch_path)) == 0 && atexit(remove_scratch) == 0;
    }
    remove_scratch(); // truncating instead would wait for the disk
    FILE *file = fopen(scratch_path, "wbx");
    require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0, "scratch is written");
    return scratch_path;
}

void fuzz_play(const Level *level, const Inputs *inputs) {
    World *world = world_create(level, 1);
    Planner *planner = planner_create(level);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        world_step(world, inputs_at(inputs, tick), planner);
        require(grid_cost(level->grid, world_to_tile(world->player.at)) != COST_WALL,
                "the player is not in a wall");
        for (int32_t i = 0; i < world->guard_count; i++) {
            require(grid_cost(level->grid, world_to_tile(world->guards[i].at)) != COST_WALL,
                    "no guard is in a wall");
        }
    }
    planner_destroy(planner);
    world_destroy(world);
}

static const Tuning *defaults(void) {
    static Tuning tuning;
    if (tuning.player_health == 0) {
        tuning = tuning_defaults();
    }
    return &tuning;
}

const Level *fuzz_level(void) {
    static char text[] = "P.a~#..k\n.=.wA.E.\n.K..#+.X\n";
    static const Level *level;
    if (!level) {
        Error error = {0};
        const MapSource source = {.name = "map", .text = text, .size = sizeof text - 1};
        level = map_parse(&source, defaults(), &error);
        require(level != NULL, error.text);
    }
    return level;
}

static void check_and_play(const MapSource *source, size_t size) {
    static MapReading reading;
    static Problems problems;
    Error error = {0};
    Level *level = map_inspect(source, defaults(), &reading, &error);
    if (!level) {
        require_message(&error);
        return;
    }
    require_printable(level->name);
    require_printable(level->hint);
    map_check(level, &reading, &problems);
    Buffer text = {0};
    if (reading.format == FORMAT_LEVEL) {
        require(map_write_level(source, &text, &error) && !strcmp(text.bytes, source->text),
                "a level is written as it was read");
    }
    buffer_free(&text);
    if (level_populate(level, (uint32_t)size, level->guard_count == 0)) {
        InputChange changes[] = {{0, (Input)(size % 32)}, {12, (Input)(size / 3 % 32)}};
        fuzz_play(level, &(Inputs){.changes = changes, .count = COUNT_OF(changes)});
    }
    level_destroy(level);
}

void fuzz_map(const uint8_t *data, size_t size, MapFormat format, MapSource options) {
    MapSource source = map_source_options(&options);
    Error error = {0};
    bool read = map_source_import(&source, "map", (Span){(const char *)data, size}, &error);
    if (!read && source.choice_count > 0) {
        require_message(&error);
        MapSource asked = source;
        read = map_source_choose(&asked, (int32_t)(size % (size_t)asked.choice_count), &source,
                                 &error);
        map_source_free(&asked);
    }
    if (!read) {
        require_message(&error);
    } else if (source.format == format && source.size < LARGEST_PLAYED) {
        require_printable(source.how);
        check_and_play(&source, size);
    }
    map_source_free(&source);
}
