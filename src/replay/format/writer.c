#include "replay/format/writer.h"

#include "os/file.h"
#include "replay/format/replay.h"
#include "replay/format/v2/corrections.h"
#include "replay/format/values.h"

enum { WRAP_COLUMN = 80 };

// Nothing in a user's text may end the line or start a comment.
static void write_text_line(Buffer *out, Keyword keyword, const char *text) {
    buffer_printf(out, "%s ", keyword_names[keyword]);
    for (; *text; text++) {
        buffer_add_span(out, (Span){(uint8_t)*text < ' ' || *text == '#' ? " " : text, 1});
    }
    buffer_add(out, "\n");
}

void write_map_lines(Buffer *out, const MapSource *map) {
    for (Lines lines = lines_of((Span){map->text, map->size}); lines_next(&lines);) {
        buffer_add(out, lines.raw.size > 0 ? "| " : "|");
        buffer_add_span(out, lines.raw);
        buffer_add(out, "\n");
    }
}

void write_header(Buffer *out, const MapSource *map, uint32_t seed) {
    buffer_printf(out, "%s %d\nseed %u\n", REPLAY_MAGIC, REPLAY_VERSION, seed);
    for (int32_t i = 0; i < map->set_count; i++) {
        write_text_line(out, KEYWORD_SET, map->sets[i]);
    }
    if (map->guards > 0) {
        buffer_printf(out, "guards %d\n", map->guards);
    }
    if (map->floor) {
        write_text_line(out, KEYWORD_FLOOR, map->floor);
    }
    buffer_add(out, map->costs ? "costs\n" : "");
    write_text_line(out, KEYWORD_MAP, file_name(map->name)); // its folder is nobody's business
    write_map_lines(out, map);
}

// Starts the next item of a long list, on a new line if it is the first or this line is full.
static void start_item(Buffer *out, size_t *line_start, Keyword keyword, const char *subject) {
    if (out->size == *line_start || out->size - *line_start > WRAP_COLUMN) {
        buffer_add(out, out->size > *line_start ? "\n" : "");
        *line_start = out->size;
        buffer_printf(out, "%s%s%s", keyword_names[keyword], subject[0] ? " " : "", subject);
    }
    buffer_add(out, " ");
}

static void write_defaults(Buffer *out) {
    const Tuning defaults = tuning_defaults();
    size_t line_start = out->size;
    for (int32_t i = 0; i < TUNING_KEY_COUNT; i++) {
        start_item(out, &line_start, KEYWORD_DEFAULTS, "");
        buffer_printf(out, "%s=%s", tuning_keys[i].name,
                      tuning_value_text(&defaults, &tuning_keys[i]).text);
    }
    buffer_add(out, "\n");
}

static void write_fields(Buffer *out, const FieldTable *table) {
    size_t line_start = out->size;
    for (int32_t i = 0; i < table->count; i++) {
        start_item(out, &line_start, KEYWORD_FIELDS, table->name);
        buffer_add(out, table->fields[i].name);
    }
    buffer_add(out, "\n");
}

static void write_corrections(StateWriter *writer, Buffer *out) {
    if (v2_write_corrections(&writer->prediction, writer->world, out, &writer->problem)) {
        writer->last_written = writer->world->tick;
    }
}

StateWriter state_writer_start(Buffer *out, const World *world) {
    write_defaults(out);
    for (int32_t kind = 0; kind < ENTITY_KINDS; kind++) {
        write_fields(out, &field_tables[kind]);
    }
    StateWriter writer = {.world = world,
                          .prediction = prediction_create(NULL, world->level, world->seed),
                          .last_written = NO_TICK};
    write_corrections(&writer, out);
    return writer;
}

void state_writer_tick(StateWriter *writer, Buffer *out) {
    if (writer->prediction.world->tick == writer->world->tick) {
        return; // the game is over
    }
    prediction_advance(&writer->prediction);
    write_corrections(writer, out);
    if (writer->world->tick - writer->last_written == MAX_QUIET_TICKS) {
        state_writer_mark(writer, out);
    }
}

void state_writer_mark(StateWriter *writer, Buffer *out) {
    const int32_t tick = writer->prediction.world->tick;
    if (writer->last_written != tick) {
        buffer_printf(out, "@%d;\n", tick);
        writer->last_written = tick;
    }
}

void state_writer_free(StateWriter *writer) {
    prediction_destroy(&writer->prediction);
}
