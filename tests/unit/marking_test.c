// The marker on seeded random maps, with the game's own searches as the students.
#include <stdlib.h>

#include "base/memory.h"
#include "grade/retrace.h"
#include "support/test.h"

enum { WIDTH = 13, HEIGHT = 9, ROUNDS = 1500 };

static Tile random_tile(uint64_t *random) {
    const int32_t x = test_random(random, WIDTH);
    return (Tile){x, test_random(random, HEIGHT)};
}

static Grid *random_grid(uint64_t *random) {
    static const uint8_t kinds[] = {COST_WALL, 10, 10, 10, 10, 30, 7};
    const int32_t used = COUNT_OF(kinds) - test_random(random, 3);
    uint8_t costs[WIDTH * HEIGHT];
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        costs[i] = kinds[test_random(random, used)];
    }
    return grid_create(WIDTH, HEIGHT, costs);
}

// Runs a search on a new map each round, and hands its answer to `check`. Returns how many lost
// marks.
static int32_t mark_rounds(SearchOptions options, void (*check)(Fault fault, int32_t stray)) {
    uint64_t random = 1;
    int32_t lost = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        Grid *grid = random_grid(&random);
        options.moves = round % 2 ? MOVES_8 : MOVES_4;
        const Marker marker = {grid, options.moves, survey_create(grid, options.moves)};
        Search *search = search_create(grid);
        Answer answer = {.start = random_tile(&random), .lists_expanded = true};
        answer.goal = random_tile(&random);
        answer.expanded.tiles = must_alloc(WIDTH * HEIGHT, sizeof(Tile));
        search_start(search, answer.start, answer.goal, &options);
        while (search_step(search) == SEARCH_RUNNING) {
            answer.expanded.tiles[answer.expanded.count++] = search_current(search);
        }
        path_tiles_fill(&answer.path, search);

        Error why;
        const Fault fault = mark_answer(&marker, &answer, DEMAND_WORK, &why);
        check(fault, first_stray(grid, options.moves, &answer, &why));
        lost += fault != FAULT_NONE;
        answer_free(&answer);
        search_destroy(search);
        survey_destroy(marker.survey);
        grid_destroy(grid);
    }
    return lost;
}

static void is_faultless(Fault fault, int32_t stray) {
    assert_int_equal(fault, FAULT_NONE);
    assert_int_equal(stray, -1);
}

static void can_only_waste(Fault fault, int32_t stray) {
    assert_true(fault == FAULT_NONE || (fault == FAULT_WASTE && stray >= 0));
}

static void strays_if_dear(Fault fault, int32_t stray) {
    assert_true(fault == FAULT_NONE || stray >= 0);
}

TEST(a_star_is_always_right) {
    mark_rounds((SearchOptions){0}, is_faultless);
}

TEST(a_weaker_heuristic_loses_only_on_work) {
    assert_true(mark_rounds((SearchOptions){.algorithm = ALGO_DIJKSTRA}, can_only_waste) >
                ROUNDS / 2);
    assert_true(mark_rounds((SearchOptions){.heuristic = HEURISTIC_EUCLID}, can_only_waste) >
                ROUNDS / 10);
}

TEST(a_dear_path_has_an_expansion_to_blame) {
    assert_true(mark_rounds((SearchOptions){.algorithm = ALGO_GREEDY}, strays_if_dear) >
                ROUNDS / 10);
}

// Every cost from 1 to 255, so that the bands go round their ring.
TEST(a_survey_reaches_just_the_tiles_within_its_limit) {
    uint64_t random = 2;
    for (int32_t round = 0; round < ROUNDS; round++) {
        uint8_t costs[WIDTH * HEIGHT];
        const int32_t dearest = 1 + test_random(&random, 255);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
            costs[i] = (uint8_t)(test_random(&random, 6) ? 1 + test_random(&random, dearest) : 0);
        }
        Grid *grid = round % 3 ? grid_create(WIDTH, HEIGHT, costs) : random_grid(&random);
        const Moves moves = round % 2 ? MOVES_8 : MOVES_4;
        Survey *survey = survey_create(grid, moves);
        Search *field = search_create(grid);
        for (int32_t run = 0; run < 3; run++) {
            const Tile start = random_tile(&random);
            const Tile goal = random_tile(&random);
            search_start_field(field, start, INT64_MAX, &(SearchOptions){.moves = moves});
            search_finish(field);
            const Cost cheapest = search_cost_to(field, goal);
            const Cost limit = run == 2 ? INT64_MAX : cheapest - run;
            assert_int_equal(survey_run(survey, start, goal, limit), run == 1 ? -1 : cheapest);
            for (int32_t at = 0; cheapest >= 0 && at < WIDTH * HEIGHT; at++) {
                const Tile tile = {at % WIDTH, at / WIDTH};
                const Cost g = search_cost_to(field, tile);
                const Cost f = g + grid_cheapest(grid) * open_distance(tile, goal, moves);
                assert_int_equal(survey_f(survey, tile), g >= 0 && f <= limit ? f : -1);
            }
        }
        search_destroy(field);
        survey_destroy(survey);
        grid_destroy(grid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_survey_reaches_just_the_tiles_within_its_limit),
        cmocka_unit_test(a_star_is_always_right),
        cmocka_unit_test(a_weaker_heuristic_loses_only_on_work),
        cmocka_unit_test(a_dear_path_has_an_expansion_to_blame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
