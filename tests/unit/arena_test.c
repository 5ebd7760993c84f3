// The maps and tunings that a hunt makes.
#include "support/test.h"

#include "replay/hunt/arena.h"
#include "sim/guard/pack.h"

enum { TURNS = 700 };

TEST(most_maps_can_be_played_and_some_reach_the_limits_of_the_rules) {
    const Tuning defaults = tuning_defaults();
    uint64_t dice = 1;
    int32_t playable = 0, packs = 0, hordes = 0, vast = 0, long_ones = 0, of_costs = 0, placed = 0;
    for (int32_t turn = 1; turn <= TURNS; turn++) {
        Scenario game = {.seed = 1};
        arena_create(&game, &dice, &defaults, turn, 1);
        arena_vary(&game, &dice);
        Rehearsal rehearsal;
        Error error;
        if (rehearsal_open(&rehearsal, &game, &error)) {
            const Level *level = rehearsal.rerun.level;
            assert_int_equal(level->guard_count, game.sketch->guard_count + game.placed);
            assert_memory_equal(&level->tuning, &game.sketch->tuning, sizeof(Tuning));
            playable++;
            packs += level->guard_count >= PACK_MIN_GUARDS;
            hordes += level->guard_count > 1000;
            vast += level->width * level->height >= 128 * 128;
            long_ones += level->width > 1000 || level->height > 1000;
            of_costs += level->costs != NULL;
            placed += game.placed > 0;
        } else {
            assert_contains(error.text, "too little floor");
        }
        rehearsal_close(&rehearsal);
        scenario_free(&game);
    }
    assert_true(playable > TURNS * 9 / 10);
    assert_true(packs > 0 && hordes > 0 && vast > 0 && long_ones > 0 && of_costs > 0 && placed > 0);
}

TEST(every_key_is_varied_as_far_as_its_limits_unless_it_is_pinned) {
    const Tuning defaults = tuning_defaults();
    uint64_t dice = 1;
    Scenario game = {.pinned = {true}};
    arena_create(&game, &dice, &defaults, 1, 1);
    bool varied[TUNING_KEY_COUNT] = {false}, at_most[TUNING_KEY_COUNT] = {false};
    for (int32_t round = 0; round < 10 * TURNS; round++) {
        game.sketch->tuning = defaults;
        arena_vary(&game, &dice);
        for (int32_t i = 0; i < TUNING_KEY_COUNT; i++) {
            const TuningKey *key = &tuning_keys[i];
            const int32_t value = tuning_get(&game.sketch->tuning, key);
            assert_in_range(value, key->min * key->scale, key->max * key->scale);
            varied[i] |= value != tuning_get(&defaults, key);
            at_most[i] |= value == key->max * key->scale;
        }
    }
    assert_false(varied[0]);
    for (int32_t i = 1; i < TUNING_KEY_COUNT; i++) {
        assert_true(varied[i]);
        // That one may not pass replan_max.
        assert_true(at_most[i] || &tuning_keys[i] == tuning_find(span_of("replan_min")));
    }
    scenario_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(most_maps_can_be_played_and_some_reach_the_limits_of_the_rules),
        cmocka_unit_test(every_key_is_varied_as_far_as_its_limits_unless_it_is_pinned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
