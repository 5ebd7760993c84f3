// Format 2's state lines, with no rules: whatever the world does must read back.
#include "support/test.h"

#include <string.h>

#include "base/memory.h"
#include "replay/format/values.h"
#include "replay/playback/recorder.h"
#include "support/game.h"

static const char map_text[] = "P.k.....\n.E..K...\n......E.\n";

typedef struct Puppet {
    Game game;
    Recorder *recorder;
} Puppet;

static Puppet puppet_start(void) {
    const MapSource source = {.name = "map", .text = (char *)map_text, .size = strlen(map_text)};
    const Tuning defaults = tuning_defaults();
    Error error;
    const Game game = game_on(map_parse_game(&source, &defaults, 1, &error), 1);
    return (Puppet){game, recorder_create(&source, game.world, KEEP_HISTORY)};
}

// Records whatever has been done to the world as one tick, and returns that tick as it reads back.
static const World *puppet_tick(Puppet *puppet) {
    puppet->game.world->tick++;
    recorder_state(puppet->recorder);
    return playback_seek(recorder_history(puppet->recorder), INT32_MAX);
}

static void puppet_end(Puppet *puppet) {
    recorder_destroy(puppet->recorder);
    game_end(&puppet->game);
}

static void scramble_route(Route *route, uint64_t *seed) {
    route_resize(route, test_random(seed, 9));
    for (int32_t i = 0; i < route->length; i++) {
        route->tiles[i] = (Tile){test_random(seed, 3), test_random(seed, 3)};
    }
}

// Moves a value by a little or a lot, and in some spells steadily.
static void scramble(World *world, Slot slot, uint64_t *seed) {
    static const int32_t reaches[] = {2, 20, 40000, 400000};
    const int32_t reach = reaches[test_random(seed, COUNT_OF(reaches))];
    const bool steady = world->tick % 50 < 10;
    Value value = slot_get(world, slot);
    value.x += steady ? 1 : test_random(seed, 2 * reach + 1) - reach;
    value.y += slot.field->type < FIELD_POSITION ? 0 : test_random(seed, 2 * reach + 1) - reach;
    if (slot.field->type == FIELD_ROUTE) {
        scramble_route(&world->guards[slot.entity.index].plan.route, seed);
    } else if (value_fits(&value, slot.field, world)) {
        slot_put(world, slot, &value);
    }
}

TEST(any_change_to_any_field_reads_back) {
    Puppet puppet = puppet_start();
    World *world = puppet.game.world;
    uint64_t seed = 11;
    Error error;
    while (world->tick < 3000) {
        const int32_t rarity = 1 + world->tick / 50 % 7 * 5;
        for (Slot slot = {0}; slot_next(world, &slot);) {
            if (test_random(&seed, rarity) == 0) {
                scramble(world, slot, &seed);
            }
        }
        for (int32_t i = 0; i < world->guard_count; i++) {
            Plan *plan = &world->guards[i].plan;
            plan->route.waypoint %= plan->route.length + 1;
            plan->tick = test_random(&seed, 4) == 0 ? world->tick + 1 : plan->tick;
        }
        const World *read = puppet_tick(&puppet);
        assert_int_equal(world_hash(read), world_hash(world));
        assert_true(recorder_check(puppet.recorder, &error));
    }
    puppet_end(&puppet);
}

TEST(a_count_that_falls_below_zero_is_reported_and_the_rest_still_reads) {
    Puppet puppet = puppet_start();
    Guard *guard = &puppet.game.world->guards[1];
    Error error;
    for (guard->health = 5; guard->health >= 0; guard->health--) {
        assert_int_equal(puppet_tick(&puppet)->guards[1].health, guard->health);
        assert_true(recorder_check(puppet.recorder, &error));
    }
    assert_int_equal(puppet_tick(&puppet)->tick, 7);
    assert_false(recorder_check(puppet.recorder, &error));
    assert_non_null(strstr(error.text, "on tick 7, guard 1 has its field 'health' out of range"));

    guard->health = 9;
    const World *read = puppet_tick(&puppet);
    assert_int_equal(world_hash(read), world_hash(puppet.game.world));
    puppet_end(&puppet);
}

static Playback *open_lines(const char *lines, Error *error) {
    Buffer text = {0};
    buffer_printf(&text,
                  "coldtrail replay 2\nmap\n| E....P\n"
                  "fields player at\nfields guard mood heading at waypoint route held health\n"
                  "@0 player at=5.5,0.5\n@0 guard 0 at=0.5,0.5;\n%s\n@9;\nend 9\n",
                  lines);
    Playback *playback = playback_open_memory("typed", text.bytes, text.size, error);
    buffer_free(&text);
    return playback;
}

TEST(rates_and_nudges_mean_what_the_manual_says) {
    Error error;
    Playback *playback = open_lines("@1 guard 0 health+=3 mood+=1 held=yes route=0,0R4\n"
                                    "@1 nudge 0:6000,0,-90;\n"
                                    "@5 guard 0 health=1;",
                                    &error);
    assert_non_null(playback);
    const Guard *guard = &playback_seek(playback, 4)->guards[0];
    assert_int_equal(guard->health, 12);
    assert_int_equal(guard->heading, 270);
    assert_int_equal(guard->at.x, 30000 + 4 * 6000); // it has kept that pace
    assert_int_equal(playback_seek(playback, 9)->guards[0].health, 1);
    playback_destroy(playback);
}

TEST(bad_rates_and_nudges_are_refused_with_their_cause) {
    static const struct {
        const char *lines, *cause;
    } cases[] = {
        {"@1 nudge 1:5,5;",
         "typed:8: expected a guard and its nudge, such as 0:12,-40, not '1:5,5'"},
        {"@1 nudge 0:5;", "not '0:5'"},
        {"@1 nudge 0:5,99999999999;", "expected a guard and its nudge"},
        {"@1 nudge 0:0,-29999;\n@2 nudge 0:0,-9;", "guard 0 has its field 'at' off the map"},
        {"@1 guard 0 health+=-1;", "guard 0 has its field 'health' out of range"},
        {"@1 guard 0 at+=1;", "cannot take '+='"},
        {"@1 guard 0 post+=1;", "no 'fields guard' line names 'post'"},
        {"@1 guard 0 waypoint=1;", "waypoint is past the end of its route"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(open_lines(cases[i].lines, &error));
        if (!strstr(error.text, cases[i].cause)) {
            fail_msg("'%s' gave: %s", cases[i].lines, error.text);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_change_to_any_field_reads_back),
        cmocka_unit_test(a_count_that_falls_below_zero_is_reported_and_the_rest_still_reads),
        cmocka_unit_test(rates_and_nudges_mean_what_the_manual_says),
        cmocka_unit_test(bad_rates_and_nudges_are_refused_with_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
