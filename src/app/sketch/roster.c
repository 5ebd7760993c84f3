#include "app/sketch/roster.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/world.h"

typedef struct LineKey {
    char text[24];
} LineKey;

// A guard's place among the new letters, and the values of its lines.
typedef struct Entry {
    Tile tile;
    Buffer route, kind;
} Entry;

// A set of the digits that mark posts: bit 0 is '0'.
typedef uint32_t Digits;

static LineKey line_key(const char *name, int32_t guard) {
    LineKey key;
    snprintf(key.text, sizeof key.text, "%s %d", name, guard);
    return key;
}

static Span get_line(const Sketch *sketch, const char *name, int32_t guard) {
    return draft_get(&sketch->draft, line_key(name, guard).text);
}

static void set_line(Sketch *sketch, const char *name, int32_t guard, const Buffer *value) {
    draft_set(&sketch->draft, line_key(name, guard).text, value->size > 0 ? value->bytes : NULL);
}

static bool is_digit_word(Span word) {
    return word.size == 1 && isdigit((uint8_t)word.at[0]);
}

static Digits digits_on_routes(const Sketch *sketch, int32_t guards) {
    Digits digits = 0;
    for (int32_t guard = 0; guard < guards; guard++) {
        Span route = get_line(sketch, "route", guard);
        for (Span word; route.at && (word = span_take_word(&route)).size > 0;) {
            digits |= is_digit_word(word) ? 1U << (word.at[0] - '0') : 0;
        }
    }
    return digits;
}

// A digit that its last route has left would be a post on no route, which `check` objects to.
static void erase_digits(Sketch *sketch, Digits digits) {
    const Draft *draft = &sketch->draft;
    const size_t area = (size_t)draft->width * (size_t)draft->height;
    for (int32_t digit = 0; digit < POST_MARKS; digit++) {
        char *mark = digits >> digit & 1 ? memchr(draft->letters, '0' + digit, area) : NULL;
        if (mark) {
            *mark = '.';
        }
    }
}

static void add_post(const Sketch *sketch, Buffer *route, Tile post) {
    const char letter = sketch_letter(sketch, post);
    const char *gap = route->size > 0 ? " " : "";
    if (isdigit((uint8_t)letter)) {
        buffer_printf(route, "%s%c", gap, letter);
    } else if (letter && letter != '#' && letter != 'w') {
        buffer_printf(route, "%s%d,%d", gap, post.x, post.y);
    }
}

static Tile shifted(Shift shift, Tile tile, bool carried) {
    tile = carried && tile_equal(tile, shift.from) ? shift.to : tile;
    return (Tile){tile.x + shift.by.x, tile.y + shift.by.y};
}

// The route stays as it was written if each of its words still means the same post. A guard that
// is moved takes along a post that it stood on.
static void follow_route(const Sketch *sketch, int32_t guard, Shift shift, Buffer *route) {
    const GuardStart *start = &sketch->level->guards[guard];
    const Span written = get_line(sketch, "route", guard);
    Span words = written;
    bool same = true;
    for (int32_t i = 0; i < start->post_count; i++) {
        const Span word = span_take_word(&words);
        const Tile post = shifted(shift, start->posts[i], tile_equal(start->tile, shift.from));
        const size_t before = route->size;
        add_post(sketch, route, post);
        same &= is_digit_word(word) ? sketch_letter(sketch, post) == word.at[0]
                                    : route->size > before && tile_equal(post, start->posts[i]);
    }
    if (same) {
        route->size = 0;
        buffer_add_span(route, written);
    }
}

static int reading_order(const void *a, const void *b) {
    const Tile one = ((const Entry *)a)->tile;
    const Tile other = ((const Entry *)b)->tile;
    return one.y != other.y ? one.y - other.y : one.x - other.x;
}

static Entry *list_guards(const Sketch *sketch, int32_t *count) {
    int32_t capacity = 0;
    Entry *entries = must_grow(NULL, &capacity, 1, sizeof *entries);
    for (Tile tile = {0, 0}; tile.y < sketch->draft.height; tile.y++) {
        const char *row = draft_at(&sketch->draft, (Tile){0, tile.y});
        for (tile.x = 0; tile.x < sketch->draft.width; tile.x++) {
            if (row[tile.x] == 'E' || row[tile.x] == 'K') {
                entries = must_grow(entries, &capacity, *count + 1, sizeof *entries);
                entries[(*count)++] = (Entry){.tile = tile};
            }
        }
    }
    return entries;
}

void roster_follow(Sketch *sketch, Shift shift) {
    const Level *old = sketch->level;
    const Digits digits = digits_on_routes(sketch, old->guard_count);
    int32_t count = 0;
    Entry *entries = list_guards(sketch, &count);
    for (int32_t guard = 0; guard < old->guard_count; guard++) {
        const Entry wanted = {.tile = shifted(shift, old->guards[guard].tile, true)};
        Entry *entry = bsearch(&wanted, entries, (size_t)count, sizeof wanted, reading_order);
        const Span kind = get_line(sketch, "kind", guard);
        if (entry && kind.at) {
            buffer_add_span(&entry->kind, kind);
        }
        if (entry && roster_has_route(sketch, guard)) {
            follow_route(sketch, guard, shift, &entry->route);
        }
    }
    for (int32_t guard = 0; guard < count || guard < old->guard_count; guard++) {
        Entry entry = guard < count ? entries[guard] : (Entry){0};
        set_line(sketch, "route", guard, &entry.route);
        set_line(sketch, "kind", guard, &entry.kind);
        buffer_free(&entry.route);
        buffer_free(&entry.kind);
    }
    erase_digits(sketch, digits & ~digits_on_routes(sketch, count));
    free(entries);
}

int32_t roster_guard_at(const Sketch *sketch, Tile tile) {
    for (int32_t guard = 0; guard < sketch->level->guard_count; guard++) {
        if (tile_equal(sketch->level->guards[guard].tile, tile)) {
            return guard;
        }
    }
    return NOBODY;
}

bool roster_has_route(const Sketch *sketch, int32_t guard) {
    return sketch->reading.route_lines[guard] != 0;
}

bool roster_set_route(Sketch *sketch, int32_t guard, const Tile *posts, int32_t count) {
    const Level *level = sketch->level;
    const Digits digits = digits_on_routes(sketch, level->guard_count);
    Buffer route = {0};
    for (int32_t i = 0; i < count; i++) {
        add_post(sketch, &route, posts[i]);
    }
    set_line(sketch, "route", guard, &route);
    buffer_free(&route);
    erase_digits(sketch, digits & ~digits_on_routes(sketch, level->guard_count));
    return sketch_reread(sketch);
}

bool roster_set_kind(Sketch *sketch, int32_t guard, const char *kind) {
    return sketch_set(sketch, line_key("kind", guard).text, kind);
}
