#include "app/lab/sketch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "os/file.h"

static int32_t index_of(const Sketch *sketch, Tile tile) {
    return tile.y * sketch->level->width + tile.x;
}

static int32_t area_of(const Sketch *sketch) {
    return sketch->level->width * sketch->level->height;
}

static void fix_things(Sketch *sketch, const MapReading *reading) {
    const Level *level = sketch->level;
    Lines lines = lines_of(span_of(sketch->text));
    for (int32_t y = 0; y < level->height; y++) {
        while (lines.number < reading->rows[y].line) {
            lines_next(&lines);
        }
        sketch->rows[y] = (size_t)(lines.text.at - sketch->text);
        for (int32_t x = 0; x < level->width; x++) {
            sketch->fixed[index_of(sketch, (Tile){x, y})] =
                !strchr(PAINTABLE_LETTERS, lines.text.at[x]);
        }
    }
    for (int32_t guard = 0; guard < level->guard_count; guard++) {
        const GuardStart *start = &level->guards[guard];
        for (int32_t i = 0; reading->route_lines[guard] && i < start->post_count; i++) {
            sketch->fixed[index_of(sketch, start->posts[i])] = true;
        }
    }
}

static Tile usual_start(const Sketch *sketch) {
    if (sketch->level->has_player) {
        return sketch->level->player;
    }
    int32_t index = 0;
    while (index + 1 < area_of(sketch) && sketch->costs[index] == COST_WALL) {
        index++;
    }
    return level_tile(sketch->level, index);
}

static Tile usual_goal(const Sketch *sketch) {
    const Level *level = sketch->level;
    const uint8_t *exit = memchr(level->terrain, TERRAIN_EXIT, (size_t)area_of(sketch));
    int32_t index = exit ? (int32_t)(exit - level->terrain) : area_of(sketch) - 1;
    while (!exit && index > 0 &&
           !grid_connected(level->grid, sketch->start, level_tile(sketch->level, index))) {
        index--;
    }
    return level_tile(sketch->level, index);
}

// "maps/mine.txt" gives "maps/mine", and the built-in "lab/maze" gives "maze".
static char *stem_of(const char *name, bool is_file) {
    const Span stem = file_stem(name);
    return span_copy(is_file ? (Span){name, (size_t)(stem.at - name) + stem.size} : stem);
}

Sketch *sketch_create(const MapSource *source, Error *error) {
    const Tuning defaults = tuning_defaults();
    MapReading reading;
    Level *level = map_inspect(source, &defaults, &reading, error);
    if (!level) {
        return NULL;
    }
    Sketch *sketch = must_alloc(1, sizeof *sketch);
    sketch->level = level;
    sketch->costs = must_alloc(area_of(sketch), 1);
    sketch->fixed = must_alloc(area_of(sketch), sizeof(bool));
    sketch->rows = must_alloc(level->height, sizeof(size_t));
    for (int32_t i = 0; i < area_of(sketch); i++) {
        sketch->costs[i] = grid_cost(level->grid, level_tile(sketch->level, i));
    }
    sketch->start = reading.start.set ? reading.start.tile : usual_start(sketch);
    sketch->goal = reading.goal.set ? reading.goal.tile : usual_goal(sketch);

    struct stat status;
    const bool is_file = stat(source->name, &status) == 0 && S_ISREG(status.st_mode);
    sketch->stem = stem_of(source->name, is_file);
    if (reading.format == FORMAT_LEVEL) {
        sketch->text = span_copy((Span){source->text, source->size});
        fix_things(sketch, &reading);
    }
    if (reading.format == FORMAT_LEVEL && is_file) {
        sketch->path = span_copy(span_of(source->name));
        sketch->on_disk = span_copy(span_of(sketch->text));
    }
    return sketch;
}

void sketch_destroy(Sketch *sketch) {
    if (sketch) {
        level_destroy(sketch->level);
        free(sketch->costs);
        free(sketch->fixed);
        free(sketch->text);
        free(sketch->rows);
        free(sketch->path);
        free(sketch->on_disk);
        free(sketch->stem);
        free(sketch->dabs);
        free(sketch);
    }
}

static void swap_dab(Sketch *sketch, Dab *dab) {
    Level *level = sketch->level;
    const Dab old = {dab->index, level->terrain[dab->index], sketch->costs[dab->index],
                     dab->starts_stroke};
    level->terrain[dab->index] = dab->terrain;
    sketch->costs[dab->index] = dab->cost;
    if (level->costs) {
        level->costs[dab->index] = dab->cost;
    }
    *dab = old;
}

static bool paint_tile(Sketch *sketch, Tile tile, Terrain terrain) {
    if (!grid_contains(sketch->level->grid, tile)) {
        return false;
    }
    const Dab dab = {index_of(sketch, tile), (uint8_t)terrain,
                     terrain_cost(terrain, &sketch->level->tuning), !sketch->in_stroke};
    const bool is_end = tile_equal(tile, sketch->start) || tile_equal(tile, sketch->goal);
    const bool same =
        sketch->level->terrain[dab.index] == terrain && sketch->costs[dab.index] == dab.cost;
    if (same || sketch->fixed[dab.index] || (is_end && terrain != TERRAIN_FLOOR)) {
        return false;
    }
    if (sketch->saved_at > sketch->applied) {
        sketch->saved_at = -1;
    }
    sketch->dab_count = sketch->applied + 1;
    sketch->dabs = must_grow(sketch->dabs, &sketch->dab_capacity, sketch->dab_count, sizeof(Dab));
    sketch->dabs[sketch->applied] = dab;
    swap_dab(sketch, &sketch->dabs[sketch->applied++]);
    sketch->in_stroke = true;
    return true;
}

// Each step goes along whichever axis is further behind the straight line.
bool sketch_paint(Sketch *sketch, Tile from, Tile to, Terrain terrain) {
    const Tile size = {abs(to.x - from.x), abs(to.y - from.y)};
    bool changed = paint_tile(sketch, from, terrain);
    for (Tile done = {0, 0}; !tile_equal(done, size);) {
        if ((2 * done.x + 1) * size.y < (2 * done.y + 1) * size.x) {
            from.x += to.x > from.x ? 1 : -1;
            done.x++;
        } else {
            from.y += to.y > from.y ? 1 : -1;
            done.y++;
        }
        changed |= paint_tile(sketch, from, terrain);
    }
    return changed;
}

void sketch_end_stroke(Sketch *sketch) {
    sketch->in_stroke = false;
}

bool sketch_undo(Sketch *sketch) {
    if (sketch->applied == 0) {
        return false;
    }
    do {
        swap_dab(sketch, &sketch->dabs[--sketch->applied]);
    } while (!sketch->dabs[sketch->applied].starts_stroke);
    sketch_end_stroke(sketch);
    return true;
}

bool sketch_redo(Sketch *sketch) {
    if (sketch->applied == sketch->dab_count) {
        return false;
    }
    do {
        swap_dab(sketch, &sketch->dabs[sketch->applied++]);
    } while (sketch->applied < sketch->dab_count && !sketch->dabs[sketch->applied].starts_stroke);
    return true;
}

bool sketch_is_saved(const Sketch *sketch) {
    return sketch->applied == sketch->saved_at;
}
