#include "app/lab/lab.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "path/landmarks.h"

enum {
    STEPS_A_FRAME = 300000, // enough to flood a 512x512 map
    // On a map past these, the searches wait for the end of a stroke.
    QUICK_GRID_AREA = 1024 * 512,
    QUICK_LANDMARK_AREA = 128 * 128,

    SEARCH_SECONDS = 8, // at the middle pace, unless that is slower than this:
    LEAST_STEPS_A_SECOND = 4,
    PLAN_TICKS = 50,
    WALK_TICKS = 200, // unless that is slower than this:
    LEAST_TILES_A_SECOND = 7,
};

static Lab *lab_on(const Level *level) {
    Lab *lab = must_alloc(1, sizeof *lab);
    lab->level = level;
    lab->planner = planner_create(level);
    lab->sides = 1;
    lab->options[1].algorithm = ALGO_DIJKSTRA;
    lab->map_changed = true;
    lab_seek(lab, LAST_STEP);
    return lab;
}

Lab *lab_create(Sketch *sketch) {
    Lab *lab = lab_on(sketch->level);
    lab->sketch = sketch;
    lab->witness.query.options = planner_options(lab->planner, sketch->level->shut, NO_TILE);
    return lab;
}

Lab *lab_for_guard(const World *world, int32_t guard) {
    const Plan *plan = &world->guards[guard].plan;
    const int32_t count = plan->found ? plan->route.length : 0;
    Lab *lab = lab_on(world->level);
    lab->witness = (Witness){
        .query = planner_query(lab->planner, plan),
        .path = {.tiles = must_alloc(count, sizeof(Tile)), .count = count},
        .guard = guard,
        .tick = world->tick,
        .expanded = plan->expanded,
    };
    memcpy(lab->witness.path.tiles, plan->route.tiles, (size_t)count * sizeof(Tile));
    lab->options[0] = lab->witness.query.options;
    lab_work(lab);
    lab_seek(lab, 0);
    return lab;
}

static void drop_grid(Lab *lab) {
    for (int32_t moves = 0; moves < COUNT_OF(lab->landmarks); moves++) {
        landmarks_destroy(lab->landmarks[moves]);
        lab->landmarks[moves] = NULL;
    }
    grid_destroy(lab->grid);
}

void lab_destroy(Lab *lab) {
    for (int32_t side = 0; side < MAX_SIDES; side++) {
        stepper_free(&lab->steppers[side]);
    }
    drop_grid(lab);
    planner_destroy(lab->planner);
    sketch_destroy(lab->sketch);
    free(lab->witness.path.tiles);
    free(lab);
}

void lab_ask(Lab *lab) {
    lab->query_changed = true;
    lab_seek(lab, LAST_STEP);
}

static void move_end(Lab *lab, Tile *end, Tile tile) {
    const Level *level = lab->level;
    if (!tile_equal(*end, tile) && grid_contains(level->grid, tile) &&
        lab->sketch->costs[tile.y * level->width + tile.x] != COST_WALL) {
        lab->sketch->start = lab->walked > 0 ? world_to_tile(lab_dot(lab, 0)) : lab->sketch->start;
        *end = tile;
        lab_ask(lab);
    }
}

void lab_move_start(Lab *lab, Tile tile) {
    lab_seek(lab, lab->walked > 0 ? LAST_STEP : lab->steppers[0].wanted);
    move_end(lab, &lab->sketch->start, tile);
}

void lab_move_goal(Lab *lab, Tile tile) {
    move_end(lab, &lab->sketch->goal, tile);
}

static void note_edit(Lab *lab, bool changed) {
    if (changed) {
        lab->map_changed = true;
        lab_ask(lab);
    }
}

void lab_paint(Lab *lab, Tile from, Tile to, Terrain terrain) {
    note_edit(lab, sketch_paint(lab->sketch, from, to, terrain));
}

void lab_undo(Lab *lab) {
    note_edit(lab, sketch_undo(lab->sketch));
}

void lab_redo(Lab *lab) {
    note_edit(lab, sketch_redo(lab->sketch));
}

const Grid *lab_grid(const Lab *lab) {
    return lab->sketch ? lab->grid : lab->level->grid;
}

static bool wants_landmarks(const SearchOptions *options) {
    return search_heuristic(options) == HEURISTIC_LANDMARKS;
}

static Query query_for(Lab *lab, int32_t side) {
    const Query *fixed = &lab->witness.query;
    Query query = {fixed->start, fixed->goal, lab->options[side]};
    SearchOptions *options = &query.options;
    if (lab->sketch) {
        query.start = lab->sketch->start;
        query.goal = lab->sketch->goal;
    }
    options->blocked = fixed->options.blocked;
    options->blocked_count = fixed->options.blocked_count;
    options->heuristic = search_heuristic(options);
    options->landmarks = options->moves == fixed->options.moves ? fixed->options.landmarks : NULL;
    if (wants_landmarks(options) && !options->landmarks) {
        Landmarks **made = &lab->landmarks[options->moves];
        *made = *made ? *made : must_have(landmarks_create(lab_grid(lab), options->moves));
        options->landmarks = *made;
    }
    return query;
}

static bool must_wait(const Lab *lab) {
    const bool landmarks =
        wants_landmarks(&lab->options[0]) || (lab->sides > 1 && wants_landmarks(&lab->options[1]));
    return lab->grid && lab->sketch->in_stroke &&
           lab->level->width * lab->level->height >
               (landmarks ? QUICK_LANDMARK_AREA : QUICK_GRID_AREA);
}

static void rebuild_grid(Lab *lab) {
    if (lab->sketch) {
        drop_grid(lab);
        lab->grid =
            must_have(grid_create(lab->level->width, lab->level->height, lab->sketch->costs));
    }
    for (int32_t side = 0; side < MAX_SIDES; side++) {
        stepper_use(&lab->steppers[side], lab_grid(lab));
    }
    lab->map_changed = false;
    lab->query_changed = true;
}

bool lab_work(Lab *lab) {
    if (lab->map_changed && must_wait(lab)) {
        return false;
    }
    if (lab->map_changed) {
        rebuild_grid(lab);
    }
    bool done = true;
    for (int32_t side = 0; side < lab->sides; side++) {
        if (lab->query_changed) {
            stepper_ask(&lab->steppers[side], query_for(lab, side));
        }
        done &= stepper_work(&lab->steppers[side], STEPS_A_FRAME) &&
                stepper_judge(&lab->steppers[side], STEPS_A_FRAME);
    }
    lab->query_changed = false;
    return done;
}

int64_t lab_last_step(const Lab *lab) {
    const int64_t first = lab->steppers[0].shown.ending.steps;
    const int64_t second = lab->steppers[lab->sides - 1].shown.ending.steps;
    return first > second ? first : second;
}

int64_t lab_step(const Lab *lab) {
    const int64_t wanted = lab->steppers[0].wanted;
    return wanted < lab_last_step(lab) ? wanted : lab_last_step(lab);
}

static void want(Lab *lab, int64_t step) {
    for (int32_t side = 0; side < MAX_SIDES; side++) {
        lab->steppers[side].wanted = step < 0 ? 0 : step;
    }
}

void lab_seek(Lab *lab, int64_t step) {
    want(lab, step);
    lab->activity = ACTIVITY_NONE;
    lab->walked = lab->owed = 0;
}

void lab_play(Lab *lab) {
    lab_seek(lab, lab_step(lab) == lab_last_step(lab) ? 0 : lab_step(lab));
    lab->activity = ACTIVITY_SEARCHING;
}

void lab_go(Lab *lab) {
    lab_seek(lab, 0);
    lab->activity = ACTIVITY_PLANNING;
}

bool lab_is_moving(const Lab *lab) {
    return lab->activity != ACTIVITY_NONE && lab->activity != ACTIVITY_ARRIVED;
}

static int64_t at_least(int64_t value, int64_t least) {
    return value > least ? value : least;
}

int64_t lab_steps_a_second(const Lab *lab) {
    const int64_t usual = at_least(lab_last_step(lab) / SEARCH_SECONDS, LEAST_STEPS_A_SECOND);
    return at_least(lab->pace < 0 ? usual >> -lab->pace : usual << lab->pace, 1);
}

// What the dearer side's path costs, or -1 if neither has one.
static Cost longest_walk(const Lab *lab) {
    return at_least(lab->steppers[0].shown.ending.cost,
                    lab->steppers[lab->sides - 1].shown.ending.cost);
}

static void play_search(Lab *lab) {
    const bool planning = lab->activity == ACTIVITY_PLANNING;
    const int64_t last = lab_last_step(lab);
    lab->owed += planning ? at_least(last * TICKS_PER_SECOND / PLAN_TICKS, TICKS_PER_SECOND / 2)
                          : lab_steps_a_second(lab);
    want(lab, lab_step(lab) + lab->owed / TICKS_PER_SECOND);
    lab->owed %= TICKS_PER_SECOND;
    if (lab_step(lab) == last) {
        lab->activity = planning && longest_walk(lab) >= 0 ? ACTIVITY_WALKING : ACTIVITY_NONE;
    }
}

void lab_tick(Lab *lab) {
    const bool measured = !lab->query_changed &&
                          lab->steppers[0].shown.ending.status != SEARCH_RUNNING &&
                          lab->steppers[lab->sides - 1].shown.ending.status != SEARCH_RUNNING;
    if (measured && (lab->activity == ACTIVITY_SEARCHING || lab->activity == ACTIVITY_PLANNING)) {
        play_search(lab);
    } else if (lab->activity == ACTIVITY_WALKING) {
        lab->walked += at_least(longest_walk(lab) / WALK_TICKS,
                                LEAST_TILES_A_SECOND * COST_FLOOR * COST_SCALE / TICKS_PER_SECOND);
        lab->activity = lab->walked >= longest_walk(lab) ? ACTIVITY_ARRIVED : ACTIVITY_WALKING;
    }
}

// A tile's cost is the time that it takes to walk onto it, as it is for a guard.
Vec lab_dot(const Lab *lab, int32_t side) {
    const Stepper *stepper = &lab->steppers[side];
    const PathTiles *path = &stepper->shown.ending.path;
    Tile at = stepper->shown.query.start;
    Cost left = lab->walked;
    for (int32_t i = 1; i < path->count; at = path->tiles[i++]) {
        const Tile next = path->tiles[i];
        const int32_t cost = grid_cost(lab_grid(lab), next) * step_scale(at, next);
        if (left < cost) {
            const Vec way = vec_sub(tile_to_world(next), tile_to_world(at));
            return vec_add(tile_to_world(at), vec_scale(way, (int32_t)left, cost));
        }
        left -= cost;
    }
    return tile_to_world(at);
}

bool lab_repeats_guard(const Lab *lab, int32_t side) {
    return !lab->sketch && strcmp(search_options_text(&lab->options[side]).text,
                                  search_options_text(&lab->witness.query.options).text) == 0;
}

bool lab_agrees_with_guard(const Lab *lab, int32_t side) {
    const Ending *result = &lab->steppers[side].shown.ending;
    const PathTiles *walked = &lab->witness.path;
    return result->expanded == lab->witness.expanded && result->path.count == walked->count &&
           (walked->count == 0 ||
            memcmp(result->path.tiles, walked->tiles, (size_t)walked->count * sizeof(Tile)) == 0);
}
