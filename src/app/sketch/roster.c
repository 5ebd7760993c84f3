#include "app/sketch/roster.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "formats/map/level_text.h"
#include "sim/guard/kinds.h"
#include "sim/world.h"

typedef struct LineKey {
    char text[24];
} LineKey;

// A guard's place among the new letters, and the values of its lines.
typedef struct Entry {
    Tile tile;
    Buffer route, kind;
} Entry;

// The values of a guard's lines as they stand. One that is missing is empty.
typedef struct Written {
    Span route, kind;
} Written;

// A set of the digits that mark posts: bit 0 is '0'.
typedef uint32_t Digits;

static LineKey line_key(const char *name, int32_t guard) {
    LineKey key;
    snprintf(key.text, sizeof key.text, "%s %d", name, guard);
    return key;
}

// Finds all the guards' lines in one pass, since there may be thousands. The caller frees them.
static Written *read_lines(Span head, int32_t guards) {
    Written *written = must_alloc(guards, sizeof *written);
    Span key, value;
    for (Lines lines = lines_of(head);
         lines_next_filled(&lines) && level_header_split(lines.text, &key, &value);) {
        const bool route = span_starts_with(key, "route");
        int64_t guard = 0;
        if ((route || span_starts_with(key, "kind")) &&
            number_parse(span_trim(span_skip(key, strlen(route ? "route" : "kind"))), &guard) &&
            guard >= 0 && guard < guards) {
            *(route ? &written[guard].route : &written[guard].kind) = value;
        }
    }
    return written;
}

static void change_line(Sketch *sketch, const char *name, int32_t guard, Span old, Buffer value) {
    if (old.size != value.size || (old.size > 0 && memcmp(old.at, value.bytes, old.size) != 0)) {
        draft_set(&sketch->draft, line_key(name, guard).text, value.size > 0 ? value.bytes : NULL);
    }
    buffer_free(&value);
}

static bool is_digit_word(Span word) {
    return word.size == 1 && isdigit((uint8_t)word.at[0]);
}

static Digits digits_on_routes(const Sketch *sketch, int32_t guards) {
    Written *written = read_lines(buffer_span(&sketch->draft.head, 0), guards);
    Digits digits = 0;
    for (int32_t guard = 0; guard < guards; guard++) {
        for (Span route = written[guard].route; route.size > 0;) {
            const Span word = span_take_word(&route);
            digits |= is_digit_word(word) ? 1U << (word.at[0] - '0') : 0;
        }
    }
    free(written);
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
static void follow_route(const Sketch *sketch, const GuardStart *start, Span written, Shift shift,
                         Buffer *route) {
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
    const int32_t most = int_max(count, old->guard_count);
    char *head = span_copy(buffer_span(&sketch->draft.head, 0)); // which is about to change
    Written *written = read_lines(span_of(head), most);
    for (int32_t guard = 0; guard < old->guard_count; guard++) {
        const Entry wanted = {.tile = shifted(shift, old->guards[guard].tile, true)};
        Entry *entry = bsearch(&wanted, entries, (size_t)count, sizeof wanted, reading_order);
        if (entry && written[guard].kind.size > 0) {
            buffer_add_span(&entry->kind, written[guard].kind);
        }
        if (entry && written[guard].route.size > 0) {
            follow_route(sketch, &old->guards[guard], written[guard].route, shift, &entry->route);
        }
    }
    for (int32_t guard = 0; guard < most; guard++) {
        const Entry entry = guard < count ? entries[guard] : (Entry){0};
        change_line(sketch, "route", guard, written[guard].route, entry.route);
        change_line(sketch, "kind", guard, written[guard].kind, entry.kind);
    }
    free(written);
    free(head);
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
    draft_set(&sketch->draft, line_key("route", guard).text, route.bytes);
    buffer_free(&route);
    erase_digits(sketch, digits & ~digits_on_routes(sketch, level->guard_count));
    return sketch_reread(sketch);
}

bool roster_set_kind(Sketch *sketch, int32_t guard, GuardKind kind) {
    return sketch_set(sketch, line_key("kind", guard).text,
                      kind == KIND_HOUND ? "" : guard_kinds[kind].name);
}
