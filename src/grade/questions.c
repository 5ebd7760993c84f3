#include "grade/questions.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

enum { ANYWHERE = GRID_MAX_SIDE, MANY_TRIES = 100000, FEW_TRIES = 300 };

typedef struct Setter {
    const Marker *marker;
    Search *search;
    uint64_t random;
    int32_t *open; // every tile that can be walked on, as y * width + x
    int32_t open_count;
} Setter;

// A kind of question is found by trying random goals within `reach` of random starts.
typedef struct Kind {
    bool (*holds)(const Setter *setter, Question question);
    int32_t reach, tries;
} Kind;

// The heuristic is named, so that a new default would not change the questions of a seed.
static bool fools(const Setter *setter, Question question, Algorithm algorithm) {
    const Marker *marker = setter->marker;
    const Heuristic heuristic = marker->moves == MOVES_4 ? HEURISTIC_MANHATTAN : HEURISTIC_OCTILE;
    search_start(
        setter->search, question.start, question.goal,
        &(SearchOptions){.moves = marker->moves, .algorithm = algorithm, .heuristic = heuristic});
    search_finish(setter->search);
    const Cost cost = search_path_cost(setter->search);
    return survey_run(marker->survey, question.start, question.goal, cost - 1) >= 0;
}

static bool has_path(const Setter *setter, Question question) {
    return grid_connected(setter->marker->grid, question.start, question.goal);
}

static bool is_ordinary(const Setter *setter, Question question) {
    return has_path(setter, question) && !tile_equal(question.start, question.goal);
}

static bool ends_in_wall(const Setter *setter, Question question) {
    return grid_cost(setter->marker->grid, question.goal) == COST_WALL;
}

static bool is_cut_off(const Setter *setter, Question question) {
    return !ends_in_wall(setter, question) && !has_path(setter, question);
}

static bool is_round_a_corner(const Setter *setter, Question question) {
    return !ends_in_wall(setter, question) &&
           grid_cost(setter->marker->grid, (Tile){question.start.x, question.goal.y}) == COST_WALL;
}

static bool fools_breadth_first(const Setter *setter, Question question) {
    return !grid_is_uniform(setter->marker->grid) && fools(setter, question, ALGO_BFS);
}

static bool fools_greedy(const Setter *setter, Question question) {
    return fools(setter, question, ALGO_GREEDY);
}

// Where a missing bounds check shows, or an index of -1 wraps round to the far side.
static bool ends_on_edge(const Setter *setter, Question question) {
    const Tile goal = question.goal;
    return is_ordinary(setter, question) &&
           (goal.x == 0 || goal.y == 0 || goal.x == grid_width(setter->marker->grid) - 1 ||
            goal.y == grid_height(setter->marker->grid) - 1);
}

static const Kind ordinary = {is_ordinary, ANYWHERE, MANY_TRIES};
static const Kind standing_still = {has_path, 0, 1};

static int32_t pick_near(Setter *setter, int32_t centre, int32_t reach, int32_t size) {
    return random_between(random_next(&setter->random), centre > reach ? centre - reach : 0,
                          centre + reach < size ? centre + reach : size - 1);
}

static Tile pick_open(Setter *setter) {
    const int32_t width = grid_width(setter->marker->grid);
    const int32_t at =
        setter->open[random_between(random_next(&setter->random), 0, setter->open_count - 1)];
    return (Tile){at % width, at / width};
}

static bool find(Setter *setter, Kind kind, Question *question) {
    const Grid *grid = setter->marker->grid;
    for (int32_t i = 0; i < kind.tries; i++) {
        question->start = pick_open(setter);
        // On a map that is nearly all wall, a goal picked from all the tiles is seldom open.
        if (kind.reach == ANYWHERE && i % 2 == 0) {
            question->goal = pick_open(setter);
        } else {
            question->goal.x = pick_near(setter, question->start.x, kind.reach, grid_width(grid));
            question->goal.y = pick_near(setter, question->start.y, kind.reach, grid_height(grid));
        }
        if (kind.holds(setter, *question)) {
            return true;
        }
    }
    return false;
}

static void set_questions(Setter *setter, Question *questions, int32_t count) {
    const Kind awkward[] = {
        ordinary,
        standing_still,
        {is_cut_off, ANYWHERE, MANY_TRIES},
        {ends_in_wall, ANYWHERE, MANY_TRIES},
        {fools_breadth_first, 16, FEW_TRIES},
        {fools_greedy, 16, FEW_TRIES},
        {is_round_a_corner, 1, MANY_TRIES},
        {ends_on_edge, ANYWHERE, MANY_TRIES},
        {is_ordinary, 1, MANY_TRIES},
    };
    int32_t done = 0;
    for (int32_t i = 0; i < COUNT_OF(awkward) && done < count; i++) {
        done += find(setter, awkward[i], &questions[done]);
    }
    // One more that ends in a wall is turned round, to start in one.
    if (done < count &&
        find(setter, (Kind){ends_in_wall, ANYWHERE, MANY_TRIES}, &questions[done])) {
        questions[done] = (Question){.start = questions[done].goal, .goal = questions[done].start};
        done++;
    }
    for (Kind kind = ordinary; done < count;) {
        if (find(setter, kind, &questions[done])) {
            done++;
        } else {
            kind = standing_still; // no two tiles are joined
        }
    }
}

Question *questions_create(const Marker *marker, uint32_t seed, int32_t count) {
    const int32_t width = grid_width(marker->grid);
    const int32_t tiles = width * grid_height(marker->grid);
    Setter setter = {.marker = marker,
                     .search = must_have(search_create(marker->grid)),
                     .random = seed,
                     .open = must_alloc(tiles, sizeof(int32_t))};
    for (int32_t at = 0; at < tiles; at++) {
        if (grid_cost(marker->grid, (Tile){at % width, at / width}) != COST_WALL) {
            setter.open[setter.open_count++] = at;
        }
    }
    Question *questions = NULL;
    if (setter.open_count > 0) {
        questions = must_alloc(count, sizeof *questions);
        set_questions(&setter, questions, count);
    }
    search_destroy(setter.search);
    free(setter.open);
    return questions;
}
