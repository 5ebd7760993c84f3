// Painting, undo and saving, in a scratch folder.
#include <stdlib.h>
#include <unistd.h>

#include "app/sketch/brush.h"
#include "app/sketch/roster.h"
#include "app/sketch/sketch_file.h"
#include "base/memory.h"
#include "formats/map/level_text.h"
#include "os/file.h"
#include "os/output.h"
#include "window/labs.h"

static void assert_tiles(const Sketch *sketch, const char *tiles) {
    char text[256] = "";
    const Level *level = sketch->level;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        text_append(text, sizeof text, "%s%c", i > 0 && i % level->width == 0 ? "/" : "",
                    TERRAIN_LETTERS[level->terrain[i]]);
    }
    assert_string_equal(text, tiles);
}

static void assert_same_ground(const Sketch *a, const Sketch *b) {
    for (int32_t i = 0; i < a->level->width * a->level->height; i++) {
        const Tile tile = level_tile(a->level, i);
        assert_int_equal(a->level->terrain[i], b->level->terrain[i]);
        assert_int_equal(grid_cost(a->level->grid, tile), grid_cost(b->level->grid, tile));
    }
}

static void stroke(Sketch *sketch, Tile from, Tile to, char letter) {
    brush_line(sketch, from, to, letter);
    sketch_end_stroke(sketch);
}

static void write_file(const char *path, const char *text) {
    Error error;
    assert_true(output_save(path, &edited_file, span_of(text), &error));
}

static void assert_file(const char *path, const char *expected) {
    Error error;
    size_t size = 0;
    char *text = must_have(file_read(path, MEGABYTE, &size, &error));
    assert_string_equal(text, expected);
    free(text);
}

static Sketch *open_sketch(const char *path) {
    MapSource source = {0};
    Error error;
    assert_true(map_source_read(&source, path, &error));
    return sketch_from(source, FOR_SEARCH);
}

static Sketch *sketch_in_file(const char *path, const char *text) {
    write_file(path, text);
    return open_sketch(path);
}

TEST(the_ends_are_the_marks_or_else_the_player_and_exit_or_else_far_apart) {
    static const struct {
        const char *map;
        int32_t start, goal;
    } cases[] = {{"PG.SX", 3, 1}, {".X.P.", 3, 1}, {"#...#.", 1, 3}, {"###", 2, 0}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Sketch *sketch = sketch_of(cases[i].map);
        assert_tile(sketch->start, cases[i].start, 0);
        assert_tile(sketch->goal, cases[i].goal, 0);
        sketch_destroy(sketch);
    }
}

TEST(a_quick_slanting_stroke_leaves_no_gap_and_may_run_off_the_map) {
    Sketch *sketch = sketch_of("....S/...../G....");
    stroke(sketch, (Tile){-2, -1}, (Tile){6, 3}, '#');
    assert_tiles(sketch, "##.../.###./...##");
    sketch_destroy(sketch);
}

TEST(the_brush_spares_the_ends_and_all_that_makes_a_level) {
    Sketch *sketch = sketch_of("route 0: 1 11,0/SPEk1Aa+X.w.G");
    stroke(sketch, (Tile){0, 0}, (Tile){12, 0}, '#');
    assert_tiles(sketch, ".....Aa+X##..");
    sketch_destroy(sketch);
}

TEST(undo_takes_back_a_whole_stroke_and_painting_drops_the_redo) {
    Sketch *sketch = sketch_of("S....G");
    stroke(sketch, (Tile){1, 0}, (Tile){3, 0}, '~');
    stroke(sketch, (Tile){3, 0}, (Tile){4, 0}, '=');
    assert_tiles(sketch, ".~~==.");
    assert_true(sketch_undo(sketch));
    assert_tiles(sketch, ".~~~..");
    assert_true(sketch_undo(sketch));
    assert_true(sketch_is_saved(sketch));
    assert_false(sketch_undo(sketch));
    assert_true(sketch_redo(sketch));
    assert_tiles(sketch, ".~~~..");
    stroke(sketch, (Tile){1, 0}, (Tile){1, 0}, '#');
    assert_false(sketch_redo(sketch));
    assert_tiles(sketch, ".#~~..");
    sketch_destroy(sketch);
}

TEST(work_is_unsaved_once_undo_cannot_get_back_to_the_save) {
    Sketch *sketch = sketch_of("S....G");
    Error error;
    stroke(sketch, (Tile){1, 0}, (Tile){1, 0}, '~');
    assert_true(sketch_save_as(sketch, "branch.txt", &error));
    assert_true(sketch_is_saved(sketch));
    sketch_undo(sketch);
    assert_false(sketch_is_saved(sketch));
    stroke(sketch, (Tile){2, 0}, (Tile){2, 0}, '~'); // as many dabs again, but others
    assert_false(sketch_is_saved(sketch));
    sketch_destroy(sketch);
}

TEST(saving_changes_only_the_painted_letters) {
    Sketch *sketch = sketch_in_file("level.txt", "\xef\xbb\xbfName: Caf\xc3\xa9\r\nroute 0: 1 2\r\n"
                                                 "mud_cost = 50\r\n\r\n  P.E1.A\r\n  k..2aX");
    Error error;
    stroke(sketch, (Tile){1, 0}, (Tile){1, 1}, '~');
    assert_int_equal(grid_cost(sketch->level->grid, (Tile){1, 0}), 50);
    assert_true(sketch_keeps_ends(sketch));
    assert_true(sketch_replace(sketch, &error));
    assert_file("level.txt", "\xef\xbb\xbfName: Caf\xc3\xa9\r\nroute 0: 1 2\r\n"
                             "mud_cost = 50\r\n\r\n  P~E1.A\r\n  k~.2aX");
    sketch_destroy(sketch);
}

TEST(every_built_in_level_is_saved_byte_for_byte) {
    for (int32_t i = 0; i < 2 * builtin_level_count(); i++) {
        MapSource source = {0};
        Error error;
        assert_true(map_source_read(&source, builtin_level_name(i / 2), &error));
        Sketch *sketch = must_have(sketch_create(&source, i % 2 ? FOR_PLAY : FOR_SEARCH, &error));
        const FilePath name = sketch_new_name(sketch, NULL);
        assert_true(sketch_reread(sketch));
        assert_false(sketch_can_replace(sketch));
        assert_true(sketch_save_as(sketch, name.text, &error));
        assert_file(name.text, source.text);
        map_source_free(&source);
        sketch_destroy(sketch);
    }
}

TEST(a_cost_grid_that_the_first_release_saved_opens_whole) {
    Sketch *sketch = sketch_in_file("old.csv", "10,-1,30\n7,10,10\n");
    assert_tiles(sketch, ".#~/=..");
    sketch_destroy(sketch);
}

TEST(the_marks_follow_the_ends_where_there_is_plain_floor) {
    Sketch *sketch = sketch_in_file("marks.txt", "S.~G\n");
    Error error;
    sketch->start.x = 1;
    assert_true(sketch_keeps_ends(sketch));
    sketch->goal.x = 2;
    assert_false(sketch_keeps_ends(sketch));
    assert_true(sketch_replace(sketch, &error));
    assert_file("marks.txt", ".S~.\n");
    sketch_destroy(sketch);
}

TEST(a_map_in_another_format_is_saved_beside_it_and_keeps_its_costs) {
    Sketch *plain = sketch_in_file("plain.csv", "0,1,0\n0,0,0\n");
    Sketch *costs = sketch_in_file("costs.csv", "# Cold Trail costs\n10,-1,77\n3,10,10\n");
    Error error;
    stroke(plain, (Tile){1, 1}, (Tile){1, 1}, '=');
    stroke(costs, (Tile){1, 1}, (Tile){1, 1}, '~');
    assert_false(sketch_can_replace(plain) || sketch_can_replace(costs));
    assert_true(sketch_save_as(plain, sketch_new_name(plain, NULL).text, &error));
    assert_true(sketch_save_as(costs, sketch_new_name(costs, NULL).text, &error));
    assert_file("plain.txt", "S#.\n.=G\n");
    assert_file("costs-2.csv",
                "# Cold Trail costs; -1 is a wall; start 0,0; goal 2,1\n10,-1,77\n3,30,10\n");
    sketch_destroy(plain);
    sketch_destroy(costs);
}

TEST(no_file_is_overwritten_that_the_sketch_has_not_seen) {
    Sketch *sketch = sketch_in_file("shared.txt", "S..G\n");
    Error error;
    stroke(sketch, (Tile){1, 0}, (Tile){1, 0}, '#');
    const FilePath name = sketch_new_name(sketch, NULL);
    assert_string_equal(name.text, "shared-2.txt");
    write_file("shared.txt", "S.~G\n");
    write_file("shared-2.txt", "notes");

    assert_false(sketch_replace(sketch, &error));
    assert_contains(error.text, "another program has changed it");
    assert_false(sketch_save_as(sketch, name.text, &error));
    assert_false(sketch_save_as(sketch, "no/such/folder.txt", &error));
    assert_false(sketch_is_saved(sketch));
    assert_file("shared.txt", "S.~G\n");
    assert_file("shared-2.txt", "notes");
    sketch_destroy(sketch);
}

TEST(random_editing_saves_what_it_shows_and_undoes_to_the_start) {
    const char *map = "route 0: 4,2/S..#..~w/.P..==../..E...Aa/k......G";
    for (uint64_t seed = 0; seed < 40; seed++) {
        Sketch *sketch = sketch_of(map);
        Sketch *original = sketch_of(map);
        uint64_t random = seed;
        for (int32_t i = 0; i < 30; i++) {
            const Tile from = {test_random(&random, 10) - 1, test_random(&random, 6) - 1};
            const Tile to = {test_random(&random, 10) - 1, test_random(&random, 6) - 1};
            switch (test_random(&random, 4)) {
            case 0: sketch_undo(sketch); break;
            case 1: sketch_redo(sketch); break;
            default: stroke(sketch, from, to, "#.=~"[test_random(&random, 4)]);
            }
        }
        Error error;
        assert_true(sketch_save_as(sketch, "random.txt", &error));
        Sketch *saved = open_sketch("random.txt");
        assert_same_ground(saved, sketch);
        assert_memory_equal(saved->level->guards, original->level->guards, sizeof(GuardStart));
        while (sketch_undo(sketch)) {
        }
        assert_same_ground(sketch, original);
        remove("random.txt");
        sketch_destroy(saved);
        sketch_destroy(original);
        sketch_destroy(sketch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ends_are_the_marks_or_else_the_player_and_exit_or_else_far_apart),
        cmocka_unit_test(a_quick_slanting_stroke_leaves_no_gap_and_may_run_off_the_map),
        cmocka_unit_test(the_brush_spares_the_ends_and_all_that_makes_a_level),
        cmocka_unit_test(undo_takes_back_a_whole_stroke_and_painting_drops_the_redo),
        cmocka_unit_test(work_is_unsaved_once_undo_cannot_get_back_to_the_save),
        cmocka_unit_test(saving_changes_only_the_painted_letters),
        cmocka_unit_test(every_built_in_level_is_saved_byte_for_byte),
        cmocka_unit_test(a_cost_grid_that_the_first_release_saved_opens_whole),
        cmocka_unit_test(the_marks_follow_the_ends_where_there_is_plain_floor),
        cmocka_unit_test(a_map_in_another_format_is_saved_beside_it_and_keeps_its_costs),
        cmocka_unit_test(no_file_is_overwritten_that_the_sketch_has_not_seen),
        cmocka_unit_test(random_editing_saves_what_it_shows_and_undoes_to_the_start),
    };
    char command[] = "rm -r /tmp/coldtrail-test-XXXXXX";
    if (chdir(must_have(mkdtemp(strchr(command, '/')))) != 0) {
        return 1;
    }
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return system(command) | failed;
}
