#include "app/editor/preview.h"

#include <stdlib.h>

#include "agent/smoothing.h"
#include "base/memory.h"
#include "path/inspect.h"

enum {
    STEPS_A_FRAME = 60000,
    QUICK_AREA = 128 * 128, // on a larger map, the problems wait for the end of a stroke
};

static void drop_picture(Preview *preview) {
    for (int32_t guard = 0; guard < preview->patrol_count; guard++) {
        for (int32_t leg = 0; leg < preview->patrols[guard].leg_count; leg++) {
            route_free(&preview->patrols[guard].legs[leg]);
        }
    }
    free(preview->patrols);
    scene_destroy(preview->scene);
    world_destroy(preview->world);
}

void preview_free(Preview *preview) {
    drop_picture(preview);
    search_destroy(preview->search);
    free(preview->shut_doors);
    *preview = (Preview){0};
}

static void start_again(Preview *preview, const Sketch *sketch, int32_t chosen) {
    const Level *level = sketch->level;
    if (preview->reads != sketch->reads) {
        preview->reads = sketch->reads;
        search_destroy(preview->search);
        free(preview->shut_doors);
        preview->search = must_have(search_create(level->grid));
        preview->shut_doors = sketch_shut_doors(sketch, &preview->shut_door_count);
    }
    drop_picture(preview);
    preview->world = world_create(level, 1);
    preview->world->decoy.ready_at = 1; // or the picture would mark where a decoy lands
    preview->scene = scene_create(preview->world, "");
    preview->patrols = must_alloc(level->guard_count, sizeof(Patrol));
    preview->patrol_count = level->guard_count;
    preview->first_guard = chosen == NOBODY ? 0 : chosen;
    preview->next_guard = 0;
    preview->searching = false;
    preview->edition = sketch->edition;
}

// Keeps only the tiles that the guard will head for, by the smoothing that it uses itself.
static void cut_corners(Route *route, const Level *level) {
    int32_t kept = route->length > 0;
    for (route->waypoint = 1; !route_finished(route); route->waypoint++) {
        if (level->tuning.smooth) {
            route_smooth(route, level->shortcut_grid, tile_to_world(route->tiles[kept - 1]),
                         BODY_RADIUS);
        }
        route->tiles[kept++] = route->tiles[route->waypoint];
    }
    route->length = kept;
}

// Returns false if the budget ran out first.
static bool find_leg(Preview *preview, const GuardStart *guard, Patrol *patrol, int32_t *budget) {
    const Level *level = preview->world->level;
    const int32_t leg = patrol->leg_count;
    if (!preview->searching) {
        const SearchOptions options = {.moves = level->tuning.guard_moves == 8 ? MOVES_8 : MOVES_4,
                                       .blocked = preview->shut_doors,
                                       .blocked_count = preview->shut_door_count};
        search_start(preview->search, leg == 0 ? guard->tile : guard->posts[leg - 1],
                     guard->posts[leg % guard->post_count], &options);
        preview->searching = true;
    }
    while (search_status(preview->search) == SEARCH_RUNNING) {
        if (--*budget < 0) {
            return false;
        }
        search_step(preview->search);
    }
    Route *route = &patrol->legs[patrol->leg_count++];
    route->length = route->capacity = search_path(preview->search, NULL, 0);
    route->tiles = must_alloc(route->length, sizeof(Tile));
    search_path(preview->search, route->tiles, route->capacity);
    cut_corners(route, level);
    *budget -= route->capacity;
    preview->searching = false;
    return true;
}

bool preview_work(Preview *preview, const Sketch *sketch, int32_t chosen) {
    const Level *level = sketch->level;
    if (preview->edition != sketch->edition) {
        start_again(preview, sketch, chosen);
    }
    if (preview->checked != sketch->edition &&
        (!sketch->in_stroke || level->width * level->height <= QUICK_AREA)) {
        map_check(level, &sketch->reading, &preview->problems);
        preview->checked = sketch->edition;
    }
    for (int32_t budget = STEPS_A_FRAME; preview->next_guard < level->guard_count;) {
        const int32_t guard = (preview->first_guard + preview->next_guard) % level->guard_count;
        Patrol *patrol = &preview->patrols[guard];
        if (!find_leg(preview, &level->guards[guard], patrol, &budget)) {
            return false;
        }
        preview->next_guard += patrol->leg_count > level->guards[guard].post_count;
    }
    return true;
}
