// A search that can be shown at any step, forwards or back. There is no second copy of the
// algorithm here: going back starts the real search again and steps it that far.
#pragma once

#include "report/search_text.h"
#include "sim/guard/planner.h"

#define LAST_STEP INT64_MAX

typedef enum StepperStage {
    STAGE_REFERENCE, // an exact search is finding out what the cheapest path costs
    STAGE_MEASURE,   // the query is running to its end, to learn its result
    STAGE_SHOW,
} StepperStage;

// How the query ends.
typedef struct Ending {
    SearchStatus status; // SEARCH_RUNNING until it is known
    int64_t steps;       // one for each expansion, and a last that ends the search
    int64_t expanded;
    Cost cost, cheapest; // -1 with no path
    PathTiles path;
} Ending;

// All zeros is a stepper with no grid.
typedef struct Stepper {
    Search *search;
    Query query;
    Ending result;
    StepperStage stage;
    int64_t step;   // where the search is
    int64_t wanted; // where it should be; set it freely, to anything from 0 to LAST_STEP
} Stepper;

// Moves to a grid, which must last until the next move. Ask again afterwards.
void stepper_use(Stepper *stepper, const Grid *grid);
void stepper_free(Stepper *stepper);

// Sets the query. What its options point to must last until the next one.
void stepper_ask(Stepper *stepper, Query query);

// Takes up to `budget` steps towards the wanted one, so that a vast search is spread over frames.
// Returns whether it is there.
bool stepper_work(Stepper *stepper, int64_t budget);

// Whether the search is shown at its end.
bool stepper_ended(const Stepper *stepper);

// Whether it ends on a path that costs more than the cheapest.
bool stepper_overpaid(const Stepper *stepper);
