// An illegal path shows its own cause. A path that is legal but dear, or found with too much work,
// does not. For those, each usual mistake is tried against the student's expansions, and the first
// that would have made all of them is named.
#include "grade/diagnosis.h"

#include <math.h>

#include "base/memory.h"
#include "grade/retrace.h"

// Enough expansions to tell the mistakes apart, and few enough that trying them all is quick.
enum { MOST_RETRACED = 20000 };

typedef struct Mistake {
    Habits habits;
    const char *cause;
} Mistake;

#define PLAIN .weights = {1, 1}

// Causes that more than one row shares.
static const char no_diagonals[] =
    "it never steps diagonally. The map's line says whether there are 4 moves or 8";
static const char no_costs[] =
    "the tiles' costs are ignored. A step costs what the tile entered costs";
static const char flat_diagonals[] =
    "a diagonal step is charged like a straight one. It costs the square root of 2 times as much";
static const char squared_h[] = "h overestimates: it is the square of the distance";

// Where two rows fit, the earlier is the likelier.
static const Mistake mistakes[] = {
    {{PLAIN},
     "the expansions are A*'s, so the fault is in the parents. Change a tile's parent when its g "
     "falls, and only then"},
    {{PLAIN, .stops_early = true},
     "it stops when the goal is first opened. Stop only when the goal comes off the open list"},
    {{PLAIN, .never_updates = true},
     "an open tile is never updated. When a cheaper way to it turns up, lower its g, change its "
     "parent and add it again"},
    {{.weights = {0, 0}}, "these are Dijkstra's expansions: is h used?"},
    {{.weights = {0, 0}, .step = STEP_ONE},
     "these are breadth-first search's expansions. Take the lowest f = g + h, not the oldest tile"},
    {{PLAIN, .step = STEP_FREE}, "these are greedy search's expansions: is g part of f?"},
    {{.weights = {0, 0}, .step = STEP_NEWEST, .never_updates = true},
     "these are depth-first search's expansions. Take the lowest f = g + h, not the newest tile"},
    {{PLAIN, .price = PRICE_FLOOR},
     "h overestimates on roads. Price each step at the map's cheapest tile, not at 10"},
    {{PLAIN, .distance = DISTANCE_MANHATTAN},
     "h overestimates with 8 moves, as the Manhattan distance takes no diagonals. Use the octile "
     "distance there"},
    {{PLAIN, .distance = DISTANCE_MANHATTAN, .price = PRICE_FLOOR},
     "h overestimates on roads and with 8 moves. Price each step at the map's cheapest tile, and "
     "use the octile distance for diagonals"},
    {{PLAIN, .distance = DISTANCE_MANHATTAN, .straight_only = true}, no_diagonals},
    {{PLAIN, .straight_only = true}, no_diagonals},
    {{PLAIN, .step = STEP_TILE_LEFT},
     "a step is charged for the tile that it leaves. It costs what the tile entered costs"},
    {{.weights = {0.1, 10}, .step = STEP_FLOOR, .price = PRICE_FLOOR}, no_costs},
    {{.weights = {0.1, 10}, .step = STEP_ONE, .price = PRICE_FLOOR}, no_costs},
    {{PLAIN, .step = STEP_FLAT_DIAGONAL}, flat_diagonals},
    {{PLAIN, .step = STEP_FLAT_DIAGONAL, .distance = DISTANCE_CHEBYSHEV}, flat_diagonals},
    {{PLAIN, .distance = DISTANCE_EUCLID},
     "h is the straight-line distance, which is admissible but weak. Use the Manhattan distance "
     "for 4 moves, and the octile for 8"},
    {{PLAIN, .distance = DISTANCE_OCTILE},
     "h is the octile distance, which is admissible but weak for 4 moves. Use the Manhattan "
     "distance there"},
    {{PLAIN, .distance = DISTANCE_CHEBYSHEV},
     "h is the larger of the two distances, which is admissible but weak. Use the Manhattan "
     "distance for 4 moves, and the octile for 8"},
    {{PLAIN, .price = PRICE_ONE},
     "h counts steps while g adds up costs, so h is too weak. Multiply it by the map's cheapest "
     "tile"},
    {{PLAIN, .price = PRICE_WITH_WALLS},
     "h is 0 on a map with walls, as a wall's 0 is taken for the cheapest tile. Leave walls out"},
    {{PLAIN, .price = PRICE_OWN_TILE},
     "h is priced at the tile's own cost, so it overestimates in mud. Use the map's cheapest tile"},
    {{PLAIN, .distance = DISTANCE_SIGNED},
     "h falls below 0 to the right of the goal and under it. Take abs() of dx and of dy"},
    {{PLAIN, .distance = DISTANCE_TO_START}, "h is the distance to the start, not to the goal"},
    {{PLAIN, .distance = DISTANCE_LONG_OCTILE},
     "h overestimates with 8 moves. A diagonal adds the square root of 2, less 1, to max(dx, dy)"},
    {{PLAIN, .h_of_parent = true},
     "a neighbour is given the h of the tile being expanded. Work out its own"},
    {{PLAIN, .always_updates = true},
     "an open tile takes every new g and parent. Change them only for a cheaper way"},
    {{PLAIN, .step = STEP_ROUNDED},
     "a diagonal is charged 1.4 times the tile, which is too rough. Use the square root of 2"},
    {{PLAIN, .step = STEP_BARE_DIAGONAL},
     "a diagonal step costs only the square root of 2. Multiply that by the tile's cost"},
    {{PLAIN, .step = STEP_AFTER_H},
     "a neighbour's g is built on its parent's f, so h piles up. Build it on the parent's g"},
    {{PLAIN, .step = STEP_ALONE},
     "f holds only the last step's cost. g is the cost of the whole way from the start"},
    {{.weights = {0, 0}, .step = STEP_BY_TILE},
     "the open list is ordered by tile, not by f. Put f first in each entry"},
    {{.weights = {1, INFINITY}}, "h overestimates: it is multiplied by too much, or added twice"},
    {{.weights = {0, INFINITY}, .distance = DISTANCE_SQUARED}, squared_h},
    {{PLAIN, .distance = DISTANCE_SQUARED, .price = PRICE_ONE}, squared_h},
};

// What each fault suggests, where the expansions say no more.
static const char *const hints[FAULT_COUNT] = {
    [FAULT_UNANSWERED] = "some questions have no answer. Each line must start with its question",
    [FAULT_OFF_MAP] = "some answers are not for this map",
    [FAULT_BACKWARDS] = "the path is left as the parents give it, from the goal. Reverse it",
    [FAULT_NO_START] = "the start is left off the path. Both ends belong in it",
    [FAULT_NO_GOAL] =
        "the path stops short of the goal. Both ends belong in it, and no path is an empty list",
    [FAULT_FROM_WALL] = "the start is never checked. From a wall there is no path",
    [FAULT_LEAVES_MAP] = "a neighbour is not checked against the map's edges. In Python an index "
                         "of -1 is no error: it wraps round",
    [FAULT_ENTERS_WALL] = "walls are walked on. A cost of 0 is a wall, and the tile x,y is "
                          "costs[y][x]",
    [FAULT_STAYS] = "a tile is in the path twice running. Is the start or the goal added again?",
    [FAULT_JUMPS] = "the path has gaps. Follow the parents back from the goal, and list every tile",
    [FAULT_DIAGONAL] = "it steps diagonally where there are only 4 moves",
    [FAULT_CORNER] = "diagonal steps cut corners. Both tiles beside such a step must be free",
    [FAULT_MISSED] = "it gives up while there is a path. Is every neighbour tried, is the tile x,y "
                     "read as costs[y][x], and is all from the last question cleared?",
    [FAULT_DEAR] = "the paths are legal but not the cheapest. Is every neighbour tried? Does the "
                   "open list give the lowest f? Does h ever overestimate? Does a cheaper way to "
                   "an open tile change its g, its parent and its place?",
    [FAULT_UNLISTED] = "the expanded tiles are not printed, so only the paths can be marked. Add "
                       "'|' and those tiles in order",
    [FAULT_BAD_LIST] = "the list after '|' is not the tiles that came off the open list, in order",
    [FAULT_REPEATS] = "tiles are expanded again and again. Skip one that is closed, and add one "
                      "again only for a strictly cheaper way",
    [FAULT_WASTE] = "h is too weak. Use the Manhattan distance, or the octile for 8 moves, times "
                    "the map's cheapest tile",
    [FAULT_PAST_GOAL] = "the search goes on after the goal has come off the open list. Stop there",
    [FAULT_TOO_FEW] = "too few tiles are listed. Is every neighbour tried, is every expansion "
                      "listed, and is h the usual one?",
};

// The answers that are looked at.
typedef struct Scope {
    const Submission *submission;
    const Exam *exam;
    uint32_t moves; // a bit for each of Moves
} Scope;

enum { ANY_MOVES = 1U << MOVES_4 | 1U << MOVES_8 };

static const Marker *marker_of(const Exam *exam, const Grade *grade) {
    return &exam->maps[grade->question.map].marker;
}

static bool is_in(Scope scope, const Grade *grade) {
    return (scope.moves & (1U << marker_of(scope.exam, grade)->moves)) != 0;
}

static bool grade_fits(Habits *habits, const Exam *exam, const Grade *grade) {
    const Marker *marker = marker_of(exam, grade);
    return habits_fit(habits, marker->grid, marker->moves, &grade->answer);
}

static bool all_fit(Habits habits, Scope scope, const Grade *example) {
    bool fits = !example || grade_fits(&habits, scope.exam, example);
    int64_t retraced = 0;
    for (int32_t i = 0; fits && i < scope.submission->count && retraced < MOST_RETRACED; i++) {
        const Grade *grade = &scope.submission->grades[i];
        if (grade->answer.lists_expanded && (!grade->fault || grade->fault >= FAULT_DEAR) &&
            is_in(scope, grade)) {
            fits = grade_fits(&habits, scope.exam, grade);
            retraced += grade->answer.expanded.count;
        }
    }
    return fits;
}

// The questions that a failed program was never asked are not counted against it twice.
static Fault commonest_fault(const Submission *submission) {
    int32_t counts[FAULT_COUNT] = {0};
    for (int32_t i = 0; i < submission->count; i++) {
        const Grade *grade = &submission->grades[i];
        counts[grade->fault] += grade->why != NULL;
    }
    Fault commonest = FAULT_NONE;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        commonest = counts[fault] > counts[commonest] ? fault : commonest;
    }
    // A wrong path matters more than wasted work, and often has the same cause.
    return commonest > FAULT_DEAR && counts[FAULT_DEAR] > 0 ? FAULT_DEAR : commonest;
}

static int64_t case_size(const Exam *exam, const Grade *grade) {
    const Grid *grid = marker_of(exam, grade)->grid;
    return (int64_t)grid_width(grid) * grid_height(grid) + grade->answer.path.count +
           grade->answer.expanded.count;
}

static const Grade *smallest_case(Scope scope, Fault fault) {
    const Grade *smallest = NULL;
    for (int32_t i = 0; i < scope.submission->count; i++) {
        const Grade *grade = &scope.submission->grades[i];
        if (grade->fault == fault && grade->why && is_in(scope, grade) &&
            (!smallest || case_size(scope.exam, grade) < case_size(scope.exam, smallest))) {
            smallest = grade;
        }
    }
    return smallest;
}

static bool name_mistake(Scope scope, Fault fault, Diagnosis *diagnosis) {
    const Grade *example = smallest_case(scope, fault);
    for (int32_t i = 0; example && example->answer.lists_expanded && i < COUNT_OF(mistakes); i++) {
        // A list that holds only the path fits depth-first search, but a search without h would
        // have expanded too many tiles, not too few.
        const bool is_possible = fault != FAULT_TOO_FEW || mistakes[i].habits.weights.high > 0;
        if (is_possible && all_fit(mistakes[i].habits, scope, example)) {
            error_set(&diagnosis->cause, "%s", mistakes[i].cause);
            diagnosis->example = example;
            return true;
        }
    }
    return false;
}

// Diagonals are often written last, and may have a mistake of their own.
static bool find_search_mistake(Scope scope, Fault fault, Diagnosis *diagnosis) {
    static const uint32_t tries[] = {ANY_MOVES, 1U << MOVES_4, 1U << MOVES_8};
    bool named = false;
    for (int32_t i = 0; !named && i < COUNT_OF(tries); i++) {
        scope.moves = tries[i];
        named = name_mistake(scope, fault, diagnosis);
    }
    return named;
}

Diagnosis diagnose(const Submission *submission, const Exam *exam) {
    const Scope all = {submission, exam, ANY_MOVES};
    const Fault fault = commonest_fault(submission);
    const Grade *example = smallest_case(all, fault);
    Diagnosis diagnosis = {0};
    if (submission->right_if_turned > 0) {
        error_set(
            &diagnosis.cause, "rows and columns look swapped: %s --row-col, %d of %d are right",
            exam->row_first ? "without" : "with", submission->right_if_turned, submission->count);
    } else if ((fault == FAULT_FROM_WALL || fault == FAULT_ENTERS_WALL) &&
               exam->map_doubt.text[0]) {
        error_set(&diagnosis.cause, "walls are walked on; %s", exam->map_doubt.text);
        diagnosis.example = example;
    } else if (!example) {
        // The right tiles in an order that A* would not take.
        if (!all_fit((Habits){PLAIN}, all, NULL)) {
            error_set(
                &diagnosis.cause,
                "the tiles expanded are right, but not in the order of the usual h: read the code");
        }
    } else if ((fault != FAULT_DEAR && fault < FAULT_WASTE) ||
               !find_search_mistake(all, fault, &diagnosis)) {
        error_set(&diagnosis.cause, "%s", hints[fault] ? hints[fault] : example->why);
        diagnosis.example = fault > FAULT_OFF_MAP && fault != FAULT_UNLISTED ? example : NULL;
    }
    return diagnosis;
}
