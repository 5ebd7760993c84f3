// From a Level back to its letters and header lines.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/draft.h"
#include "formats/map/level_text.h"
#include "sim/guard/kinds.h"

static int reading_order(const void *a, const void *b) {
    const Tile first = ((const GuardStart *)a)->tile, second = ((const GuardStart *)b)->tile;
    return first.y != second.y ? first.y - second.y : first.x - second.x;
}

// A level numbers its guards in reading order, and only those whose letter can be seen.
static void write_guards(Draft *draft, const Level *level) {
    GuardStart *guards = must_alloc(level->guard_count, sizeof *guards);
    int32_t count = 0;
    for (int32_t i = 0; i < level->guard_count; i++) {
        char *letter = draft_at(draft, level->guards[i].tile);
        if (!strchr("PEK", *letter)) {
            *letter = level->guards[i].has_key ? 'K' : 'E';
            guards[count++] = level->guards[i];
        }
    }
    qsort(guards, (size_t)count, sizeof *guards, reading_order);
    for (int32_t i = 0; i < count; i++) {
        if (guards[i].kind != KIND_HOUND) {
            buffer_printf(&draft->head, "kind %d: %s\n", i, guard_kinds[guards[i].kind].name);
        }
        if (guards[i].post_count > 0) {
            buffer_printf(&draft->head, "route %d:", i);
            for (int32_t post = 0; post < guards[i].post_count; post++) {
                const Tile tile = guards[i].posts[post];
                buffer_printf(&draft->head, " %d,%d", tile.x, tile.y);
            }
            buffer_add(&draft->head, "\n");
        }
    }
    free(guards);
}

static void write_open_doors(Draft *draft, const Level *level) {
    const char *start = "open:";
    for (int32_t group = 0; group < DOOR_GROUPS; group++) {
        const char letter = TERRAIN_LETTERS[TERRAIN_DOOR + group];
        if (!(level->shut >> group & 1) &&
            memchr(draft->letters, letter, (size_t)draft->width * (size_t)draft->height)) {
            buffer_printf(&draft->head, "%s %c", start, letter);
            start = "";
        }
    }
    buffer_add(&draft->head, start[0] ? "" : "\n");
}

static void write_header(Buffer *head, const Level *level, const Tuning *base) {
    if (level->name[0]) {
        buffer_printf(head, "name: %s\n", level->name);
    }
    if (level->hint[0]) {
        buffer_printf(head, "hint: %s\n", level->hint);
    }
    if (level->par_ticks > 0) {
        buffer_printf(head, "par: %s\n",
                      number_text((int64_t)level->par_ticks * 1000 / TICKS_PER_SECOND, 3).text);
    }
    for (int32_t i = 0; base && i < TUNING_KEY_COUNT; i++) {
        const TuningKey *key = &tuning_keys[i];
        if (tuning_get(&level->tuning, key) != tuning_get(base, key)) {
            buffer_printf(head, "%s: %s\n", key->name, tuning_value_text(&level->tuning, key).text);
        }
    }
}

Draft draft_of_level(const Level *level, const Tuning *base) {
    Draft draft = draft_create(level->width, level->height, '#');
    for (int32_t i = 0; i < level->width * level->height; i++) {
        draft.letters[i] = TERRAIN_LETTERS[level->terrain[i]];
    }
    for (int32_t i = 0; i < level->key_count; i++) {
        *draft_at(&draft, level->keys[i]) = 'k';
    }
    if (level->has_player) {
        *draft_at(&draft, level->player) = 'P';
    }
    write_header(&draft.head, level, base);
    write_open_doors(&draft, level);
    write_guards(&draft, level);
    buffer_add(&draft.head, draft.head.size > 0 ? "\n" : "");
    return draft;
}
