#include "formats/map/editors/cast.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "formats/map/level_text.h"

enum { MAX_ACTORS = 2 * MAX_GUARDS + MAX_KEYS, FARTHEST_MOVE = 3 };

typedef struct Placer {
    Level *level;
    bool *taken;
    int32_t moved, dropped;
} Placer;

Actor *cast_add(Cast *cast, Role role, Tile tile) {
    cast->too_many |= cast->count == MAX_ACTORS;
    cast->count += !cast->too_many;
    cast->actors = must_grow(cast->actors, &cast->capacity, cast->count, sizeof *cast->actors);
    cast->actors[cast->count - 1] = (Actor){.role = role, .start.tile = tile};
    return &cast->actors[cast->count - 1];
}

void actor_add_post(Actor *actor, Tile post) {
    GuardStart *start = &actor->start;
    actor->too_many_posts |= start->post_count == MAX_POSTS;
    if (!actor->too_many_posts) {
        start->posts[start->post_count++] = post;
    }
}

void actor_set(Actor *actor, const char *name, const Node *value) {
    const char *text = cJSON_GetStringValue(value);
    if (span_is(span_of(name), "key")) {
        actor->start.has_key = cJSON_IsTrue(value) || (text && span_is(span_of(text), "true"));
    }
    Error unused; // another game's "kind" may be anything
    if (text && span_is(span_of(name), "kind")) {
        level_kind_read(span_of(text), &actor->start.kind, &unused);
    }
}

void cast_free(Cast *cast) {
    free(cast->actors);
}

static int64_t distance_squared(Tile a, Tile b) {
    const int64_t across = (int64_t)a.x - b.x, down = (int64_t)a.y - b.y;
    return across * across + down * down;
}

// A post may be on any ground and be shared. Anything else takes its tile.
static bool settle(Placer *placer, Tile *tile, bool is_post) {
    const Tile wanted = *tile;
    int64_t nearest = INT64_MAX;
    for (int32_t y = wanted.y - FARTHEST_MOVE; y <= wanted.y + FARTHEST_MOVE; y++) {
        for (int32_t x = wanted.x - FARTHEST_MOVE; x <= wanted.x + FARTHEST_MOVE; x++) {
            const Terrain terrain = level_terrain(placer->level, (Tile){x, y});
            const bool open = terrain != TERRAIN_WALL && terrain != TERRAIN_WATER;
            if (open && distance_squared(wanted, (Tile){x, y}) < nearest &&
                (is_post ||
                 (terrain <= TERRAIN_MUD && !placer->taken[y * placer->level->width + x]))) {
                *tile = (Tile){x, y};
                nearest = distance_squared(wanted, *tile);
            }
        }
    }
    placer->dropped += nearest == INT64_MAX;
    placer->moved += nearest > 0 && nearest < INT64_MAX;
    if (nearest < INT64_MAX && !is_post) {
        placer->taken[tile->y * placer->level->width + tile->x] = true;
    }
    return nearest < INT64_MAX;
}

static void give_posts(Placer *placer, GuardStart *guard, GuardStart route) {
    guard->post_count = 0;
    for (int32_t i = 0; i < route.post_count; i++) {
        if (settle(placer, &route.posts[i], true)) {
            guard->posts[guard->post_count++] = route.posts[i];
        }
    }
}

// A route goes to the guard that is nearest to its first point and has none.
static void place_route(Placer *placer, const GuardStart *route) {
    GuardStart *best = NULL;
    for (int32_t i = 0; i < placer->level->guard_count; i++) {
        GuardStart *guard = &placer->level->guards[i];
        if (guard->post_count == 0 && (!best || distance_squared(guard->tile, route->tile) <
                                                    distance_squared(best->tile, route->tile))) {
            best = guard;
        }
    }
    if (best) {
        give_posts(placer, best, *route);
    }
    placer->dropped += !best;
}

static void place(Placer *placer, const Actor *actor) {
    Level *level = placer->level;
    GuardStart start = actor->start;
    const bool is_player = actor->role <= ROLE_PLAYER;
    if ((is_player && level->has_player) ||
        !settle(placer, &start.tile, actor->role == ROLE_ROUTE)) {
        return;
    }
    if (is_player) {
        level->has_player = true;
        level->player = start.tile;
    } else if (actor->role == ROLE_ROUTE) {
        place_route(placer, &start);
    } else if (actor->role == ROLE_GUARD) {
        give_posts(placer, &start, start);
        level->guards[level->guard_count++] = start;
    } else if (actor->role == ROLE_KEY) {
        level->keys[level->key_count++] = start.tile;
    } else {
        level->terrain[start.tile.y * level->width + start.tile.x] = TERRAIN_EXIT;
    }
}

bool cast_place(const Cast *cast, MapReader *reader) {
    static const Role order[] = {ROLE_PLAYER, ROLE_SPAWN, ROLE_EXIT,
                                 ROLE_KEY,    ROLE_GUARD, ROLE_ROUTE};
    if (cast->too_many) {
        return READER_FAIL(reader, 0, "it has more guards, keys and routes than the limit of %d",
                           MAX_ACTORS);
    }
    for (int32_t i = 0; i < cast->count; i++) {
        if (cast->actors[i].too_many_posts) {
            return READER_FAIL(reader, 0, "the route at %d,%d has more posts than the limit of %d",
                               cast->actors[i].start.tile.x, cast->actors[i].start.tile.y,
                               MAX_POSTS);
        }
    }
    Level *level = reader->level;
    level->shut = (1U << DOOR_GROUPS) - 1;
    level->guards = must_alloc(cast->count, sizeof *level->guards);
    level->keys = must_alloc(cast->count, sizeof *level->keys);
    Placer placer = {level, must_alloc(level->width * level->height, sizeof(bool)), 0, 0};
    for (int32_t turn = 0; turn < COUNT_OF(order); turn++) {
        for (int32_t i = 0; i < cast->count; i++) {
            if (cast->actors[i].role == order[turn]) {
                place(&placer, &cast->actors[i]);
            }
        }
    }
    free(placer.taken);
    if (placer.moved > 0) {
        reader_note(reader, "things moved to free floor: %d", placer.moved);
    }
    if (placer.dropped > 0) {
        reader_note(reader, "things left out, with no floor or guard near: %d", placer.dropped);
    }
    reader->draft = draft_of_level(level, NULL);
    return true;
}

void cast_set_header(MapReader *reader, const char *name, const Node *value) {
    char number[32];
    snprintf(number, sizeof number, "%.10g", node_value(value));
    const char *text = cJSON_IsString(value) ? value->valuestring : number;
    text = span_is(span_of(text), "true") ? "1" : span_is(span_of(text), "false") ? "0" : text;
    if (value && text[0] && level_header_knows(span_of(name)) && !span_is(span_of(name), "kind") &&
        !span_is(span_of(name), "route")) {
        draft_set(&reader->draft, name, text);
    }
}
