#include "view/search/stepper.h"

#include <stdlib.h>

#include "base/memory.h"

void stepper_use(Stepper *stepper, const Grid *grid) {
    search_destroy(stepper->search);
    stepper->search = must_have(search_create(grid));
}

void stepper_free(Stepper *stepper) {
    search_destroy(stepper->search);
    free(stepper->result.path.tiles);
    *stepper = (Stepper){0};
}

static void begin(Stepper *stepper, StepperStage stage) {
    Query query = stepper->query;
    if (stage == STAGE_REFERENCE) {
        query.options.algorithm = ALGO_ASTAR;
        query.options.weight = WEIGHT_ONE;
        query.options.heuristic = query.options.landmarks ? HEURISTIC_LANDMARKS : HEURISTIC_DEFAULT;
    }
    search_start(stepper->search, query.start, query.goal, &query.options);
    stepper->stage = stage;
    stepper->step = 0;
}

void stepper_ask(Stepper *stepper, Query query) {
    PathTiles path = stepper->result.path;
    path.count = 0;
    stepper->result = (Ending){.status = SEARCH_RUNNING, .cost = -1, .path = path};
    stepper->query = query;
    begin(stepper, search_is_exact(&query.options) ? STAGE_MEASURE : STAGE_REFERENCE);
}

// Returns false if the budget ran out first.
static bool run_to(Stepper *stepper, int64_t step, int64_t *budget) {
    for (SearchStatus status = search_status(stepper->search);
         status == SEARCH_RUNNING && stepper->step < step; stepper->step++) {
        if ((*budget)-- <= 0) {
            return false;
        }
        status = search_step(stepper->search);
    }
    return true;
}

static void note_result(Stepper *stepper) {
    const Search *search = stepper->search;
    Ending *result = &stepper->result;
    result->status = search_status(search);
    result->steps = stepper->step;
    result->expanded = search_expanded(search);
    result->cost = search_path_cost(search);
    if (search_is_exact(&stepper->query.options)) {
        result->cheapest = result->cost;
    }
    path_tiles_fill(&result->path, search);
    stepper->stage = STAGE_SHOW;
}

bool stepper_work(Stepper *stepper, int64_t budget) {
    while (stepper->stage != STAGE_SHOW) {
        if (!run_to(stepper, LAST_STEP, &budget)) {
            return false;
        }
        if (stepper->stage == STAGE_REFERENCE) {
            stepper->result.cheapest = search_path_cost(stepper->search);
            begin(stepper, STAGE_MEASURE);
        } else {
            note_result(stepper);
        }
    }
    if (stepper->step > stepper->wanted) {
        begin(stepper, STAGE_SHOW);
    }
    return run_to(stepper, stepper->wanted, &budget);
}

bool stepper_ended(const Stepper *stepper) {
    return stepper->stage == STAGE_SHOW && stepper->step == stepper->result.steps;
}

bool stepper_overpaid(const Stepper *stepper) {
    return stepper->result.status == SEARCH_FOUND &&
           stepper->result.cost > stepper->result.cheapest;
}
