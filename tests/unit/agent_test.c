// The agent library on its own, as another game would use it.
#include "support/test.h"

#include "agent/budget.h"
#include "agent/follower.h"
#include "agent/fsm.h"

struct FsmContext {
    int32_t hunger, meals;
};

static bool is_hungry(const FsmContext *context) {
    return context->hunger > 0;
}

static bool is_starving(const FsmContext *context) {
    return context->hunger > 5;
}

static void eat(FsmContext *context) {
    context->meals++;
}

TEST(a_machine_takes_only_the_first_transition_that_applies) {
    static const Transition table[] = {
        {1, 0, is_hungry, eat, 0}, {0, 2, is_starving, NULL, 0}, {0, 1, is_hungry, eat, 0}};
    const Fsm fsm = FSM_OF(table);
    FsmContext context = {0};
    assert_null(fsm_step(&fsm, 0, &context));
    context.hunger = 9;
    assert_ptr_equal(fsm_step(&fsm, 0, &context), &table[1]);
    assert_int_equal(context.meals, 0);
    context.hunger = 1;
    assert_ptr_equal(fsm_step(&fsm, 0, &context), &table[2]);
    assert_int_equal(context.meals, 1);
}

TEST(the_budget_serves_the_oldest_plans) {
    enum { AGENTS = 50 };
    uint64_t seed = 1;
    for (int32_t budget = 0; budget < AGENTS + 5; budget++) {
        Plan plans[AGENTS];
        PlanRequest requests[AGENTS];
        for (int32_t i = 0; i < AGENTS; i++) {
            plans[i] = (Plan){.held = true, .tick = test_random(&seed, 20)};
            requests[i] = plan_request(&plans[i], i);
        }
        const int32_t served = budget_choose(requests, AGENTS, budget);
        assert_int_equal(served, budget < AGENTS ? budget : AGENTS);
        for (int32_t i = 0; i < served; i++) {
            for (int32_t later = i; later < AGENTS; later++) {
                assert_true(plans[requests[i].agent].tick <= plans[requests[later].agent].tick);
            }
        }
    }
}

TEST(a_follower_takes_as_long_as_its_tiles_cost_and_waits_at_a_new_wall) {
    Grid *grid = grid_create(5, 1, (const uint8_t[]){10, 30, 10, 10, 10});
    Search *search = search_create(grid);
    Plan plan = {0};
    assert_true(plan_search(&plan, search, (Tile){0, 0}, (Tile){4, 0}, &(SearchOptions){0}));
    grid_set_cost(grid, (Tile){3, 0}, COST_WALL);

    Vec at = tile_to_world((Tile){0, 0});
    int32_t ticks = 0;
    for (; plan.route.waypoint < 3; ticks++) {
        at = route_follow(&plan.route, grid, at, TILE_UNITS / 10);
    }
    assert_in_range(ticks, 40, 41); // half a floor, all of the mud and half a floor
    assert_true(
        vec_equal(route_follow(&plan.route, grid, at, TILE_UNITS), tile_to_world((Tile){2, 0})));
    route_free(&plan.route);
    search_destroy(search);
    grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machine_takes_only_the_first_transition_that_applies),
        cmocka_unit_test(the_budget_serves_the_oldest_plans),
        cmocka_unit_test(a_follower_takes_as_long_as_its_tiles_cost_and_waits_at_a_new_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
