// The editor's changes to a level's text: letters, guards' lines, size and keys.
#include "app/sketch/brush.h"
#include "app/sketch/roster.h"
#include "base/memory.h"
#include "window/labs.h"

static Sketch *level_of(const char *text) {
    return sketch_from(source_of("map", text), FOR_PLAY);
}

static void put(Sketch *sketch, int32_t x, int32_t y, char letter) {
    brush_line(sketch, (Tile){x, y}, (Tile){x, y}, letter);
}

static void assert_text(Sketch *sketch, const char *expected) {
    MapSource source = source_of("", expected);
    sketch_end_stroke(sketch);
    assert_string_equal(sketch->source.text, source.text);
    map_source_free(&source);
}

TEST(there_is_only_ever_one_player) {
    Sketch *sketch = level_of("P..X");
    put(sketch, 2, 0, 'P');
    put(sketch, 2, 0, 'P');
    put(sketch, 9, 0, 'P');
    assert_text(sketch, "..PX");
    sketch_destroy(sketch);
}

TEST(a_box_paints_over_everything_and_a_fill_stops_at_any_other_letter) {
    Sketch *sketch = level_of("P.#../.k#../###.X");
    brush_fill(sketch, (Tile){4, 0}, '~');
    brush_fill(sketch, (Tile){4, 0}, '~');
    brush_fill(sketch, (Tile){9, 9}, '~');
    assert_text(sketch, "P.#~~/.k#~~/###~X");
    brush_box(sketch, (Tile){2, 7}, (Tile){1, 1}, 'w');
    assert_text(sketch, "P.#~~/.ww~~/#ww~X");
    sketch_destroy(sketch);
}

TEST(routes_and_kinds_follow_their_guards_as_the_numbers_change) {
    Sketch *sketch = level_of("route 0:  1  2/kind 1: watcher//P.E1.2/..E...");
    put(sketch, 0, 1, 'k');
    assert_text(sketch, "route 0:  1  2/kind 1: watcher//P.E1.2/k.E...");
    put(sketch, 1, 0, 'K');
    assert_text(sketch, "route 1: 1  2/kind 2: watcher//PKE1.2/k.E...");
    assert_true(brush_move(sketch, (Tile){2, 0}, (Tile){5, 1}));
    assert_text(sketch, "kind 1: watcher/route 2: 1  2//PK.1.2/k.E..E");
    put(sketch, 5, 1, '.');
    assert_text(sketch, "kind 1: watcher//PK..../k.E...");
    sketch_destroy(sketch);
}

TEST(a_post_outlives_its_digit_but_not_a_wall) {
    Sketch *sketch = level_of("route 0: 1 2 5,0//PE1.2.");
    put(sketch, 2, 0, '~');
    assert_text(sketch, "route 0: 2,0 2 5,0//PE~.2.");
    put(sketch, 5, 0, 'w');
    assert_text(sketch, "route 0: 2,0 2//PE~.2w");
    brush_box(sketch, (Tile){2, 0}, (Tile){4, 0}, '#');
    assert_text(sketch, "/PE###w");
    sketch_destroy(sketch);
}

TEST(a_digit_stays_while_any_route_has_it) {
    Sketch *sketch = level_of("route 0: 1 2/route 1: 2//PE1E2.");
    assert_true(roster_set_route(sketch, 0, (Tile[]){{5, 0}, {9, 9}}, 2));
    assert_text(sketch, "route 0: 5,0/route 1: 2//PE.E2.");
    sketch_destroy(sketch);
}

TEST(resizing_moves_a_wall_border_and_the_posts) {
    Sketch *sketch = level_of("route 0: 3,1 2,1//#####/#PE.#/#####/");
    brush_resize(sketch, (Tile){7, 3}, (Tile){2, 0});
    brush_resize(sketch, (Tile){7, 4}, (Tile){0, 0});
    assert_text(sketch, "route 0: 5,1 4,1//#######/#..PE.#/#.....#/#######/");
    brush_resize(sketch, (Tile){6, 4}, (Tile){0, 0});
    assert_text(sketch, "route 0: 4,1//######/#..PE#/#....#/######/");
    sketch_destroy(sketch);
}

TEST(a_prompt_moves_with_its_tile_and_goes_with_it) {
    Sketch *sketch = level_of("prompt 3,0: Far/prompt start: Go/prompt 0,0: Near//P.X./");
    brush_resize(sketch, (Tile){5, 1}, (Tile){1, 0});
    brush_resize(sketch, (Tile){4, 1}, (Tile){0, 0});
    assert_text(sketch, "prompt start: Go/prompt 1,0: Near//.P.X/");
    sketch_destroy(sketch);
}

TEST(a_value_that_the_reader_refuses_changes_nothing) {
    Sketch *sketch = level_of("Chase-Speed = 4\r/\r/P.X\r/");
    assert_false(sketch_set(sketch, "chase_speed", "fast"));
    assert_contains(sketch->refusal.text, "chase_speed");
    assert_true(sketch_is_saved(sketch));
    assert_true(sketch_set(sketch, "chase_speed", "5.5"));
    assert_true(sketch_set(sketch, "hint", "a=b: #1\nalarm: 1"));
    assert_text(sketch, "Chase-Speed = 5.5\r/hint: a=b: #1?alarm: 1\r/\r/P.X\r/");
    assert_int_equal(sketch->level->tuning.alarm, 0);
    sketch_destroy(sketch);
}

TEST(a_grid_of_costs_and_its_sets_become_a_level_that_plays_the_same) {
    MapSource source = source_of("map", "# Cold Trail costs/10,-1,50/10,10,10/");
    map_source_add_set(&source, "alarm=1");
    Sketch *sketch = sketch_from(source, FOR_PLAY);
    assert_contains(sketch->source.text, "mud_cost: 50");
    assert_contains(sketch->source.text, "alarm: 1");
    assert_true(sketch_set(sketch, "alarm", ""));
    assert_int_equal(sketch->level->tuning.alarm, 0);
    sketch_destroy(sketch);
}

static Tile random_tile(uint64_t *seed, const Level *level) {
    return (Tile){test_random(seed, level->width + 2) - 1,
                  test_random(seed, level->height + 2) - 1};
}

static void edit_at_random(Sketch *sketch, uint64_t *seed) {
    const Level *level = sketch->level;
    const Tile tiles[] = {random_tile(seed, level), random_tile(seed, level)};
    const char ground = "#.=~wXAb+"[test_random(seed, 9)];
    const int32_t guard = test_random(seed, level->guard_count + 1) - 1;
    const int32_t growth = test_random(seed, 5) - 2;
    switch (test_random(seed, 8)) {
    case 0: brush_line(sketch, tiles[0], tiles[1], ground); break;
    case 1: brush_box(sketch, tiles[0], (Tile){tiles[0].x + 2, tiles[0].y + 1}, ground); break;
    case 2: brush_fill(sketch, tiles[0], ground); break;
    case 3: put(sketch, tiles[0].x, tiles[0].y, "PEKk"[test_random(seed, 4)]); break;
    case 4: brush_move(sketch, guard < 0 ? tiles[0] : level->guards[guard].tile, tiles[1]); break;
    case 5: assert_true(guard < 0 || roster_set_route(sketch, guard, tiles, 2)); break;
    case 6: assert_true(guard < 0 || roster_set_kind(sketch, guard, KIND_FLANKER)); break;
    default: brush_resize(sketch, (Tile){level->width + growth, level->height}, (Tile){growth, 0});
    }
    sketch_end_stroke(sketch);
}

// The level that is kept in step by the quick edits must be what a fresh reading of the text gives.
static void assert_level_is_its_text(const Sketch *sketch) {
    Error error;
    const Tuning defaults = tuning_defaults();
    const Level *level = sketch->level;
    Level *read = must_have(map_parse(&sketch->source, &defaults, &error));
    for (int32_t i = 0; i < read->width * read->height; i++) {
        const Tile tile = level_tile(read, i);
        assert_int_equal(level->terrain[i], read->terrain[i]);
        assert_int_equal(grid_connected(level->grid, tile, read->player),
                         grid_connected(read->grid, tile, read->player));
    }
    assert_int_equal(level->guard_count, read->guard_count);
    for (int32_t i = 0; i < read->guard_count; i++) {
        assert_int_equal(level->guards[i].post_count, read->guards[i].post_count);
        assert_memory_equal(level->guards[i].posts, read->guards[i].posts,
                            (size_t)read->guards[i].post_count * sizeof(Tile));
    }
    level_destroy(read);
}

TEST(random_edits_of_each_level_always_read_back_and_undo_to_the_same_bytes) {
    for (uint64_t round = 0, seed = 1; round < 3 * (uint64_t)builtin_level_count(); round++) {
        MapSource source = {0};
        Error error;
        assert_true(map_source_read(&source, builtin_level_name((int32_t)(round / 3)), &error));
        Sketch *sketch = must_have(sketch_create(&source, FOR_PLAY, &error));
        for (int32_t i = 0; i < 40; i++) {
            edit_at_random(sketch, &seed);
            assert_string_equal(sketch->refusal.text, "");
            assert_level_is_its_text(sketch);
        }
        char *edited = span_copy(span_of(sketch->source.text));
        while (sketch_undo(sketch)) {
        }
        assert_string_equal(sketch->source.text, source.text);
        while (sketch_redo(sketch)) {
        }
        assert_string_equal(sketch->source.text, edited);
        free(edited);
        map_source_free(&source);
        sketch_destroy(sketch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_only_ever_one_player),
        cmocka_unit_test(a_box_paints_over_everything_and_a_fill_stops_at_any_other_letter),
        cmocka_unit_test(routes_and_kinds_follow_their_guards_as_the_numbers_change),
        cmocka_unit_test(a_post_outlives_its_digit_but_not_a_wall),
        cmocka_unit_test(a_digit_stays_while_any_route_has_it),
        cmocka_unit_test(resizing_moves_a_wall_border_and_the_posts),
        cmocka_unit_test(a_prompt_moves_with_its_tile_and_goes_with_it),
        cmocka_unit_test(a_value_that_the_reader_refuses_changes_nothing),
        cmocka_unit_test(a_grid_of_costs_and_its_sets_become_a_level_that_plays_the_same),
        cmocka_unit_test(random_edits_of_each_level_always_read_back_and_undo_to_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
