#include "app/sketch/sketch.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/grid/cost_grid.h"
#include "formats/map/map_write.h"
#include "os/file.h"

Span sketch_text(const Sketch *sketch) {
    return (Span){sketch->source.text, sketch->source.size};
}

// Takes the buffer over.
static void keep_text(Sketch *sketch, Buffer text) {
    free(sketch->source.text);
    sketch->source.text = text.bytes;
    sketch->source.size = text.size;
}

// A NUL must follow the text. On failure the old level stays, but not its reading.
static bool read_text(Sketch *sketch, Span text, Error *error) {
    const Tuning defaults = tuning_defaults();
    MapSource source = sketch->source;
    source.text = (char *)text.at;
    source.size = text.size;
    Level *level = map_inspect(&source, &defaults, &sketch->reading, error);
    if (!level) {
        return false;
    }
    level_destroy(sketch->level);
    sketch->level = level;
    sketch->edition++;
    sketch->reads++;
    draft_free(&sketch->draft);
    if (sketch->reading.format == FORMAT_LEVEL) {
        draft_parse(&sketch->draft, text);
    } else {
        sketch->draft = draft_of_level(level, NULL);
    }
    return true;
}

static Buffer present_text(const Sketch *sketch) {
    const Level *level = sketch->level;
    Buffer text = {0};
    if (level->costs) {
        cost_grid_write(
            &(CostGrid){.width = level->width, .height = level->height, .costs = level->costs},
            true, &text);
    } else {
        draft_write(&sketch->draft, &text);
    }
    return text;
}

static Tile usual_start(const Level *level) {
    int32_t index = 0;
    while (index + 1 < level->width * level->height &&
           grid_cost(level->grid, level_tile(level, index)) == COST_WALL) {
        index++;
    }
    return level->has_player ? level->player : level_tile(level, index);
}

static Tile usual_goal(const Level *level, Tile start) {
    const int32_t area = level->width * level->height;
    const uint8_t *exit = memchr(level->terrain, TERRAIN_EXIT, (size_t)area);
    int32_t index = exit ? (int32_t)(exit - level->terrain) : area - 1;
    while (!exit && index > 0 && !grid_connected(level->grid, start, level_tile(level, index))) {
        index--;
    }
    return level_tile(level, index);
}

// Rewrites the map as the text that the sketch will edit. In a level, --set becomes part of it.
static bool convert(Sketch *sketch, Error *error) {
    MapSource *source = &sketch->source;
    Buffer text = {0};
    if (sketch->level->costs && sketch->use == FOR_SEARCH) {
        text = present_text(sketch);
    } else if (map_write_level(source, &text, error)) {
        sketch->history.saved_at = source->set_count > 0 && sketch->path ? -1 : 0;
        while (source->set_count > 0) {
            free(source->sets[--source->set_count]);
        }
    } else {
        buffer_free(&text);
        return false;
    }
    keep_text(sketch, text);
    return read_text(sketch, sketch_text(sketch), error);
}

Sketch *sketch_create(const MapSource *source, SketchUse use, Error *error) {
    Sketch *sketch = must_alloc(1, sizeof *sketch);
    sketch->use = use;
    sketch->source = map_source_copy(source);
    if (!read_text(sketch, sketch_text(sketch), error)) {
        sketch_destroy(sketch);
        return NULL;
    }
    const MapReading *reading = &sketch->reading;
    sketch->start = reading->start.set ? reading->start.tile : usual_start(sketch->level);
    sketch->goal =
        reading->goal.set ? reading->goal.tile : usual_goal(sketch->level, sketch->start);

    const bool is_level = reading->format == FORMAT_LEVEL;
    if (is_level && !source->converted && file_stamp(source->name).kind == FILE_REGULAR) {
        sketch->path = span_copy(span_of(source->name));
        sketch->on_disk = span_copy(sketch_text(sketch));
    }
    const bool keeps_sets = use == FOR_PLAY && source->set_count > 0;
    if ((!is_level || keeps_sets) && !convert(sketch, error)) {
        sketch_destroy(sketch);
        return NULL;
    }
    return sketch;
}

void sketch_destroy(Sketch *sketch) {
    if (sketch) {
        map_source_free(&sketch->source);
        history_free(&sketch->history);
        draft_free(&sketch->draft);
        level_destroy(sketch->level);
        free(sketch->path);
        free(sketch->on_disk);
        free(sketch);
    }
}

char sketch_letter(const Sketch *sketch, Tile tile) {
    return (char)(draft_contains(&sketch->draft, tile) ? *draft_at(&sketch->draft, tile) : 0);
}

bool sketch_set_text(Sketch *sketch, Span text) {
    sketch->in_stroke = true;
    const bool read = read_text(sketch, text, &sketch->refusal);
    if (!read) {
        sketch_cancel_stroke(sketch);
    }
    return read;
}

bool sketch_reread(Sketch *sketch) {
    Buffer text = present_text(sketch);
    const bool read = sketch_set_text(sketch, buffer_span(&text, 0));
    buffer_free(&text);
    return read;
}

bool sketch_set(Sketch *sketch, const char *key, const char *value) {
    draft_set(&sketch->draft, key, value[0] ? value : NULL);
    return sketch_reread(sketch);
}

void sketch_end_stroke(Sketch *sketch) {
    if (sketch->in_stroke) {
        const Buffer text = present_text(sketch);
        history_add(&sketch->history, sketch_text(sketch), buffer_span(&text, 0));
        keep_text(sketch, text);
        sketch->in_stroke = false;
    }
}

// That text has been read before, so this cannot fail.
static void read_ended_text(Sketch *sketch) {
    Error none;
    read_text(sketch, sketch_text(sketch), &none);
    sketch->in_stroke = false;
}

void sketch_cancel_stroke(Sketch *sketch) {
    if (sketch->in_stroke) {
        read_ended_text(sketch);
    }
}

static bool step(Sketch *sketch, int32_t way) {
    Buffer text = {0};
    sketch_end_stroke(sketch);
    if (!history_step(&sketch->history, way, sketch_text(sketch), &text)) {
        return false;
    }
    keep_text(sketch, text);
    read_ended_text(sketch);
    return true;
}

bool sketch_undo(Sketch *sketch) {
    return step(sketch, -1);
}

bool sketch_redo(Sketch *sketch) {
    return step(sketch, 1);
}

bool sketch_is_saved(const Sketch *sketch) {
    return !sketch->in_stroke && sketch->history.applied == sketch->history.saved_at;
}

Tile *sketch_shut_doors(const Sketch *sketch, int32_t *count) {
    const Level *level = sketch->level;
    Tile *tiles = must_alloc(level->door_count, sizeof *tiles);
    *count = 0;
    for (int32_t i = 0; i < level->door_count; i++) {
        if (terrain_door(level_terrain(level, level->doors[i])) & level->shut) {
            tiles[(*count)++] = level->doors[i];
        }
    }
    return tiles;
}
