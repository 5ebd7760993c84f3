// Runs a search to any step, forwards or back. There is no second copy of the algorithm here:
// going back starts the real search again and steps it that far.
#pragma once

#include "view/search/shown_search.h"

#define LAST_STEP INT64_MAX

// All zeros is a stepper with no grid.
typedef struct Stepper {
    ShownSearch shown;
    Search *search;
    Search *judge;  // Dijkstra on the same query
    int64_t wanted; // the step to show; set it freely, to anything from 0 to LAST_STEP
} Stepper;

// Moves to a grid, which must last until the next move. Ask again afterwards.
void stepper_use(Stepper *stepper, const Grid *grid);
void stepper_free(Stepper *stepper);

// Sets the query. What its options point to must last until the next one.
void stepper_ask(Stepper *stepper, Query query);

// Both take up to `budget` steps, so that a vast search is spread over frames, and return whether
// they are done. The first learns how the search ends, then goes to the wanted step. The second
// learns what the cheapest path costs.
bool stepper_work(Stepper *stepper, int64_t budget);
bool stepper_judge(Stepper *stepper, int64_t budget);
