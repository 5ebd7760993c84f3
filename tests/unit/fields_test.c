#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "replay/format/values.h"
#include "support/game.h"

// Fails at the first byte of the struct that is set, and in no row.
static void assert_covered(uint8_t *bytes, size_t size, EntityKind kind) {
    const FieldTable *table = &field_tables[kind];
    for (int32_t i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        memset(bytes + field->offset, 0,
               field->type == FIELD_ROUTE ? offsetof(Route, waypoint) : field->size);
    }
    for (size_t i = 0; i < size; i++) {
        if (bytes[i]) {
            fail_msg(
                "the %s's member at offset %zu needs a row in src/replay/format/field_tables.c",
                table->name, i);
        }
    }
}

TEST(every_member_of_the_world_has_a_row) {
#if __has_builtin(__builtin_clear_padding)
    struct {
        Player player;
        Guard guard;
        Key key;
        World world;
    } all;
    memset(&all, 0xff, sizeof all);
    __builtin_clear_padding(&all);

    // These are given to a replay's reader, or have tables of their own.
    all.world.level = NULL;
    all.world.seed = 0;
    all.world.guards = NULL;
    all.world.keys = NULL;
    all.world.tick = all.world.guard_count = all.world.key_count = 0;
    memset(&all.world.player, 0, sizeof(Player));

    assert_covered((uint8_t *)&all.player, sizeof(Player), ENTITY_PLAYER);
    assert_covered((uint8_t *)&all.guard, sizeof(Guard), ENTITY_GUARD);
    assert_covered((uint8_t *)&all.key, sizeof(Key), ENTITY_KEY);
    assert_covered((uint8_t *)&all.world, sizeof(World), ENTITY_WORLD);
#else
    (void)assert_covered;
    skip(); // only gcc can tell padding from members
#endif
}

TEST(a_change_to_any_field_is_found_and_changes_the_hash) {
    Game game = game_start("E.K.k.P", HUNT);
    game_run(&game, 5, 0);
    World *changed = world_create(game.level, game.world->seed);
    for (Slot slot = {0}; slot_next(game.world, &slot);) {
        world_copy(changed, game.world);
        assert_int_equal(world_hash(changed), world_hash(game.world));
        Value value = slot_get(game.world, slot);
        value.x = !value.x;
        value.route.length--;
        slot_put(changed, slot, &value);

        Slot found = {0};
        assert_true(slot_next_difference(game.world, changed, &found));
        assert_ptr_equal(found.field, slot.field);
        assert_int_equal(found.entity.index, slot.entity.index);
        assert_false(slot_next_difference(game.world, changed, &found));
        assert_int_not_equal(world_hash(changed), world_hash(game.world));
    }
    world_destroy(changed);
    game_end(&game);
}

TEST(every_position_in_a_tile_is_read_back_exactly) {
    Game game = game_start("P../...", "%s", "");
    const Field *at = field_find(ENTITY_PLAYER, span_of("at"));
    Buffer text = {0};
    Error error;
    for (int32_t unit = 0; unit < TILE_UNITS; unit++) {
        const Value written = {.x = 2 * TILE_UNITS + unit, .y = unit};
        Value read = {0};
        text.size = 0;
        value_write(&text, at, &written, NO_TICK);
        assert_true(value_read(buffer_span(&text, 0), at, game.world, &read, &error));
        assert_true(value_equal(&read, &written));
    }
    buffer_free(&text);
    game_end(&game);
}

TEST(values_are_written_as_they_are_read_and_only_in_range) {
    static const struct {
        EntityKind kind;
        const char *field, *good, *bad;
    } cases[] = {
        {ENTITY_GUARD, "route", "0,0R3DL2U", "0,0R4"},
        {ENTITY_GUARD, "route", "0,0drRurL/0,1", "0,0RLRLRLRLRL"},
        {ENTITY_GUARD, "route", "3,0dlul", "3,0dl2"},
        {ENTITY_GUARD, "route", "none", "R2"},
        {ENTITY_GUARD, "at", "3.99998,0", "4,0"},
        {ENTITY_GUARD, "goal", "3,1", "none"},
        {ENTITY_GUARD, "avoid", "none", "-1,0"},
        {ENTITY_GUARD, "state", "flee", "2"},
        {ENTITY_GUARD, "heading", "359", "360"},
        {ENTITY_GUARD, "post", "15", "16"},
        {ENTITY_GUARD, "deadline", "+17", "+2147483647"},
        {ENTITY_GUARD, "planned", "now", "-1"},
        {ENTITY_PLAYER, "facing", "up+left", "north"},
        {ENTITY_PLAYER, "taking", "0", "1"},
        {ENTITY_KEY, "carrier", "none", "1"},
        {ENTITY_WORLD, "shut", "AD", "E"},
    };
    Game game = game_start("K..P/....", "%s", "");
    game_run(&game, 1, 0);
    Value value = {0};
    Error error;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const Field *field = field_find(cases[i].kind, span_of(cases[i].field));
        Buffer text = {0};
        assert_true(value_read(span_of(cases[i].good), field, game.world, &value, &error));
        value_write(&text, field, &value, game.world->tick);
        assert_string_equal(text.bytes, cases[i].good);
        assert_false(value_read(span_of(cases[i].bad), field, game.world, &value, &error));
        buffer_free(&text);
    }
    free(value.route.tiles);
    game_end(&game);
}

TEST(a_value_fits_exactly_when_it_reads_back) {
    static const int64_t numbers[] = {-2, -1, 0,   1,   2,      3,      15,
                                      16, 64, 359, 360, 119999, 120000, INT32_MAX};
    Game game = game_start("K..P/....", "%s", "");
    game_run(&game, 1, 0);
    Buffer text = {0};
    Error error;
    for (Slot slot = {0}; slot_next(game.world, &slot);) {
        const Field *field = slot.field;
        const bool is_pair = field->type >= FIELD_POSITION;
        for (int32_t i = 0; field->type != FIELD_ROUTE && i < COUNT_OF(numbers); i++) {
            const Value value = {.x = numbers[i], .y = is_pair ? numbers[i] : 0};
            const bool fits = value_fits(&value, field, game.world);
            Value read = {0};
            text.size = 0;
            if (fits || field->type != FIELD_WORD) { // a word out of range has no text at all
                value_write(&text, field, &value, game.world->tick);
            }
            assert_int_equal(fits,
                             value_read(buffer_span(&text, 0), field, game.world, &read, &error) &&
                                 value_equal(&read, &value));
        }
    }
    buffer_free(&text);
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_of_the_world_has_a_row),
        cmocka_unit_test(a_change_to_any_field_is_found_and_changes_the_hash),
        cmocka_unit_test(every_position_in_a_tile_is_read_back_exactly),
        cmocka_unit_test(values_are_written_as_they_are_read_and_only_in_range),
        cmocka_unit_test(a_value_fits_exactly_when_it_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
