#include "app/lab/stepper.h"

#include <stdlib.h>

#include "base/memory.h"

void stepper_use(Stepper *stepper, const Grid *grid) {
    search_destroy(stepper->search);
    search_destroy(stepper->judge);
    stepper->shown.search = stepper->search = must_have(search_create(grid));
    stepper->judge = must_have(search_create(grid));
    stepper->shown.grid = grid;
}

void stepper_free(Stepper *stepper) {
    search_destroy(stepper->search);
    search_destroy(stepper->judge);
    free(stepper->shown.ending.path.tiles);
    *stepper = (Stepper){0};
}

static void restart(Stepper *stepper) {
    const Query *query = &stepper->shown.query;
    search_start(stepper->search, query->start, query->goal, &query->options);
    stepper->shown.step = 0;
}

// The judge uses no heuristic, so it also catches one that was wrongly thought never to
// overestimate.
void stepper_ask(Stepper *stepper, Query query) {
    PathTiles path = stepper->shown.ending.path;
    path.count = 0;
    stepper->shown.ending =
        (Ending){.status = SEARCH_RUNNING, .cost = -1, .cheapest = -1, .path = path};
    stepper->shown.query = query;
    restart(stepper);

    const SearchOptions dijkstra = {.moves = query.options.moves,
                                    .algorithm = ALGO_DIJKSTRA,
                                    .blocked = query.options.blocked,
                                    .blocked_count = query.options.blocked_count};
    search_start(stepper->judge, query.start, query.goal, &dijkstra);
}

// Steps a search that has taken `*taken` steps. Returns false if the budget ran out first.
static bool run(Search *search, int64_t *taken, int64_t wanted, int64_t *budget) {
    for (SearchStatus status = search_status(search); status == SEARCH_RUNNING && *taken < wanted;
         ++*taken) {
        if ((*budget)-- <= 0) {
            return false;
        }
        status = search_step(search);
    }
    return true;
}

bool stepper_work(Stepper *stepper, int64_t budget) {
    ShownSearch *shown = &stepper->shown;
    Ending *ending = &shown->ending;
    if (ending->status == SEARCH_RUNNING) {
        if (!run(stepper->search, &shown->step, LAST_STEP, &budget)) {
            return false;
        }
        ending->status = search_status(stepper->search);
        ending->steps = shown->step;
        ending->expanded = search_expanded(stepper->search);
        ending->cost = search_path_cost(stepper->search);
        path_tiles_fill(&ending->path, stepper->search);
    }
    if (shown->step > stepper->wanted) {
        restart(stepper);
    }
    return run(stepper->search, &shown->step, stepper->wanted, &budget);
}

bool stepper_judge(Stepper *stepper, int64_t budget) {
    Ending *ending = &stepper->shown.ending;
    int64_t taken = 0;
    if (ending->cheapest >= 0) {
        return true;
    }
    const bool done = run(stepper->judge, &taken, LAST_STEP, &budget);
    ending->cheapest = search_path_cost(stepper->judge);
    return done;
}
