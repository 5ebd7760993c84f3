#include "app/lab/lab.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "path/landmarks.h"

enum {
    STEPS_A_FRAME = 300000, // enough to flood a 512x512 map
    // On a larger map, landmarks and the check against Dijkstra wait for the end of a drag.
    QUICK_AREA = 128 * 128,

    // How long a search (at the middle pace), a plan and a walk take. Short ones end sooner.
    SEARCH_SECONDS = 8,
    PLAN_TICKS = 50,
    WALK_TICKS = 200,
    LEAST_STEPS_A_SECOND = 4,
    LEAST_TILES_A_SECOND = 7,
};

Lab *lab_create(void) {
    Lab *lab = must_alloc(1, sizeof *lab);
    lab->sides = 1;
    lab->options[1].algorithm = ALGO_DIJKSTRA;
    return lab;
}

static void drop_landmarks(Lab *lab) {
    for (int32_t moves = 0; moves < COUNT_OF(lab->landmarks); moves++) {
        landmarks_destroy(lab->landmarks[moves]);
        lab->landmarks[moves] = NULL;
    }
}

const Level *lab_level(const Lab *lab) {
    return lab->sketch ? lab->sketch->level : lab->witness.level;
}

static void use_level(Lab *lab) {
    for (int32_t side = 0; side < MAX_SIDES; side++) {
        stepper_use(&lab->steppers[side], lab_level(lab)->grid);
    }
    drop_landmarks(lab);
    lab_ask(lab);
}

void lab_use(Lab *lab, Sketch *sketch) {
    lab->sketch = sketch;
    lab->edition = sketch->edition;
    lab->reads = sketch->reads;
    free(lab->shut_doors);
    lab->shut_doors = sketch_shut_doors(sketch, &lab->shut_door_count);
    use_level(lab);
    lab_seek(lab, LAST_STEP);
}

Lab *lab_for_guard(const World *world, int32_t guard) {
    const Plan *plan = &world->guards[guard].plan;
    const int32_t count = plan->route.length;
    Planner *planner = planner_create(world->level);
    Lab *lab = lab_create();
    lab->witness = (Witness){
        .query = planner_query(planner, plan),
        .path = {.tiles = must_alloc(count, sizeof(Tile)), .count = count},
        .guard = guard,
        .tick = world->tick,
        .expanded = plan->expanded,
        .level = world->level,
        .planner = planner,
    };
    memcpy(lab->witness.path.tiles, plan->route.tiles, (size_t)count * sizeof(Tile));
    lab->options[0] = lab->witness.query.options;
    use_level(lab);
    lab_seek(lab, 0);
    lab_work(lab);
    return lab;
}

void lab_destroy(Lab *lab) {
    for (int32_t side = 0; side < MAX_SIDES; side++) {
        stepper_free(&lab->steppers[side]);
    }
    drop_landmarks(lab);
    program_destroy(lab->program);
    planner_destroy(lab->witness.planner);
    free(lab->witness.path.tiles);
    free(lab->shut_doors);
    free(lab);
}

static bool runs_program(const Lab *lab, int32_t side) {
    return lab->program && side == 1;
}

const ShownSearch *lab_search(const Lab *lab, int32_t side) {
    return runs_program(lab, side) ? program_shown(lab->program) : &lab->steppers[side].shown;
}

// If the end of the old search was shown, so is the end of the new one, however long it is.
void lab_ask(Lab *lab) {
    const int64_t wanted = lab->steppers[0].wanted;
    lab->query_changed = true;
    lab_seek(lab, wanted > 0 && wanted >= lab_last_step(lab) ? LAST_STEP : wanted);
}

static void move_end(Lab *lab, Tile *end, Tile tile) {
    if (!tile_equal(*end, tile) && grid_cost(lab_level(lab)->grid, tile) != COST_WALL) {
        lab->sketch->start = lab->walked > 0 ? world_to_tile(lab_dot(lab, 0)) : lab->sketch->start;
        *end = tile;
        lab_ask(lab);
        lab_seek(lab, LAST_STEP);
    }
}

void lab_move_start(Lab *lab, Tile tile) {
    lab_seek(lab, lab->walked > 0 ? LAST_STEP : lab->steppers[0].wanted);
    move_end(lab, &lab->sketch->start, tile);
}

void lab_move_goal(Lab *lab, Tile tile) {
    move_end(lab, &lab->sketch->goal, tile);
}

static bool is_hurried(const Lab *lab) {
    return lab->dragging && lab_level(lab)->width * lab_level(lab)->height > QUICK_AREA;
}

static const Landmarks *landmarks_for(Lab *lab, Moves moves) {
    const SearchOptions *guards = &lab->witness.query.options;
    Landmarks **made = &lab->landmarks[moves];
    if (guards->landmarks && guards->moves == moves) {
        return guards->landmarks;
    }
    if (!*made) {
        *made = must_have(landmarks_create(lab_level(lab)->grid, moves));
    }
    return *made;
}

static Query query_for(Lab *lab, int32_t side) {
    const Query *fixed = &lab->witness.query;
    Query query = {fixed->start, fixed->goal, lab->options[runs_program(lab, side) ? 0 : side]};
    SearchOptions *options = &query.options;
    if (lab->sketch) {
        query.start = lab->sketch->start;
        query.goal = lab->sketch->goal;
    }
    options->blocked = lab->sketch ? lab->shut_doors : fixed->options.blocked;
    options->blocked_count = lab->sketch ? lab->shut_door_count : fixed->options.blocked_count;
    options->heuristic = search_heuristic(options);
    options->landmarks =
        options->heuristic == HEURISTIC_LANDMARKS ? landmarks_for(lab, options->moves) : NULL;
    return query;
}

// Painting changes the grid in place. Landmarks made before it still give right paths, but no
// longer the fewest expansions, so they are made again when there is time.
static void follow_sketch(Lab *lab) {
    const Sketch *sketch = lab->sketch;
    if (lab->reads != sketch->reads) {
        lab_use(lab, lab->sketch);
    } else if (lab->edition != sketch->edition) {
        lab->edition = sketch->edition;
        lab->query_changed = lab->landmarks_are_old = true;
        lab_seek(lab, LAST_STEP);
    }
    if (lab->landmarks_are_old && !is_hurried(lab)) {
        lab->query_changed |= lab->landmarks[MOVES_4] || lab->landmarks[MOVES_8];
        lab->landmarks_are_old = false;
        drop_landmarks(lab);
    }
}

// A program's answer is judged by the first side's Dijkstra, as it has the same query.
static bool work_side(Lab *lab, int32_t side) {
    Stepper *stepper = &lab->steppers[side];
    if (runs_program(lab, side)) {
        if (lab->query_changed) {
            program_ask(lab->program, lab_level(lab), query_for(lab, side));
        }
        return program_work(lab->program, stepper->wanted, lab_search(lab, 0)->ending.cheapest);
    }
    if (lab->query_changed) {
        stepper_ask(stepper, query_for(lab, side));
    }
    return stepper_work(stepper, STEPS_A_FRAME) &&
           (is_hurried(lab) || stepper_judge(stepper, STEPS_A_FRAME));
}

bool lab_work(Lab *lab) {
    if (lab->sketch) {
        follow_sketch(lab);
    }
    bool done = true;
    for (int32_t side = 0; side < lab->sides; side++) {
        done &= work_side(lab, side);
    }
    lab->query_changed = false;
    return done;
}

static int64_t at_least(int64_t value, int64_t least) {
    return value > least ? value : least;
}

int64_t lab_last_step(const Lab *lab) {
    return at_least(lab_search(lab, 0)->ending.steps,
                    lab_search(lab, lab->sides - 1)->ending.steps);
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

int64_t lab_steps_a_second(const Lab *lab) {
    const int64_t usual = at_least(lab_last_step(lab) / SEARCH_SECONDS, LEAST_STEPS_A_SECOND);
    return at_least(lab->pace < 0 ? usual >> -lab->pace : usual << lab->pace, 1);
}

// What the dearer side's path costs, or -1 if neither has one.
static Cost longest_walk(const Lab *lab) {
    return at_least(lab_search(lab, 0)->ending.cost, lab_search(lab, lab->sides - 1)->ending.cost);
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
                          lab_search(lab, 0)->ending.status != SEARCH_RUNNING &&
                          lab_search(lab, lab->sides - 1)->ending.status != SEARCH_RUNNING;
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
    const ShownSearch *shown = lab_search(lab, side);
    const PathTiles *path = &shown->ending.path;
    Tile at = shown->query.start;
    Cost left = lab->walked;
    for (int32_t i = 1; i < path->count; at = path->tiles[i++]) {
        const Tile next = path->tiles[i];
        const int32_t cost = grid_cost(lab_level(lab)->grid, next) * step_scale(at, next);
        if (cost > 0 && left < cost) {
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
    const Ending *result = &lab_search(lab, side)->ending;
    const PathTiles *walked = &lab->witness.path;
    return result->expanded == lab->witness.expanded && result->path.count == walked->count &&
           (walked->count == 0 ||
            memcmp(result->path.tiles, walked->tiles, (size_t)walked->count * sizeof(Tile)) == 0);
}
