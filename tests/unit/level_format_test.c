#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/maps.h"
#include "support/test.h"

static Level *must_read(const char *text, const MapSource *options) {
    Error error;
    Level *level = map_from(text, options, &error);
    if (!level) {
        fail_msg("%s", error.text);
    }
    return must_have(level);
}

// `piece` over and over, between a head and a tail.
static char *repeat(const char *head, const char *piece, int32_t count, const char *tail) {
    char *text = must_alloc((int64_t)(strlen(head) + strlen(piece) * count + strlen(tail) + 1), 1);
    char *end = stpcpy(text, head);
    while (count-- > 0) {
        end = stpcpy(end, piece);
    }
    stpcpy(end, tail);
    return text;
}

TEST(every_letter_and_header_key_is_read) {
    const char *text = "name: All\nhint: Look: here\npar: 12.5\nopen: b, D\nroute 1: 7 0,1 3\n"
                       "chase_speed: 1.875\n"
                       "#.=~w+XABCD\n"
                       "abcdPKkE73S\n";
    assert_map(text, NULL, "#.=~w+XABCD/abcd.......");
    Level *level = must_read(text, NULL);
    assert_string_equal(level->name, "All");
    assert_string_equal(level->hint, "Look: here");
    assert_int_equal(level->par_ticks, 750);
    assert_int_equal(level->shut, 1 | 4);
    assert_int_equal(level->tuning.chase_speed, 1875);
    assert_true(level->has_player && tile_equal(level->player, (Tile){4, 1}));
    assert_true(level->key_count == 1 && tile_equal(level->keys[0], (Tile){6, 1}));
    assert_true(level->guard_count == 2 && level->guards[0].has_key && !level->guards[1].has_key);
    assert_int_equal(level->guards[1].post_count, 3);
    assert_memory_equal(level->guards[1].posts, ((Tile[]){{8, 1}, {0, 1}, {9, 1}}),
                        3 * sizeof(Tile));
    level_destroy(level);
}

TEST(a_level_is_the_same_however_it_was_saved_or_typed) {
    static const char *const ways[] = {
        "name: Caf\xc3\xa9\nsight_range: 3\nP.#\n=~X\n",
        "name: Caf\xc3\xa9\r\nsight_range: 3\r\nP.#\r\n=~X\r\n",
        "name: Caf\xc3\xa9\rsight_range: 3\rP.#\r=~X",
        "\xef\xbb\xbfname: Caf\xc3\xa9\nsight_range: 3\nP.#\n=~X",
        "\n\nname:Caf\xc3\xa9  \n\nsight_range :\t3.0 \n \nP.#  \n\n=~X\t\n\n\n",
        "    NAME: Caf\xc3\xa9\n    Sight Range: 3\n    P.#\n\t=~X\n",
        "name = Caf\xc3\xa9\nsight-range=3\n\xc2\xa0P.#\n\xc2\xa0=~X\xc2\xa0\n",
    };
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        assert_map(ways[i], NULL, "..#/=~X");
        Level *level = must_read(ways[i], NULL);
        assert_string_equal(level->name, "Caf\xc3\xa9");
        assert_int_equal(level->tuning.sight_range, 3 * TILE_UNITS);
        level_destroy(level);
    }
}

TEST(a_level_that_is_mostly_digits_or_roads_is_still_a_level) {
    assert_map("route 0: 1 2\nroute 1: 3,0 4\n1E2E34\n", NULL, "......");
    assert_map("P.\n12\n", NULL, "../..");
    assert_map("wak=E\n", NULL, "wa.=.");
    assert_map("P=E\n", NULL, ".=.");
    assert_map("#1#\n#2#\n", NULL, "#.#/#.#");
    assert_map("name: [a] 1, 2\nhint: x = [1]\n.", NULL, ".");
}

TEST(a_bad_grid_is_named_by_line_and_cause) {
    assert_refused("name: x\n\nP..\n..\n", NULL, 4, "ragged");
    assert_refused("P..\n  .z.\n", NULL, 2, "'z' at column 4");
    assert_refused("P.[.X\n", NULL, 1, "'[' at column 3");
    assert_refused("name: x\n#P #\n####\n", NULL, 2, "floor is '.'");
    assert_refused("# my level 1\nP..\n", NULL, 1, "never a comment");
    assert_refused("name My level\nP..\n", NULL, 1, "'key: value'");
    assert_refused("P..\nname: x\n", NULL, 2, "before the grid");
    assert_refused("P\xe2\x80\xa6X\n", NULL, 1, "U+2026");
    assert_refused("P.\n.P\n", NULL, 2, "two players: the P at column 2");
    assert_refused("1.P\n.1.\n", NULL, 2, "post 1 at column 2 is already on line 1");
    assert_refused("name: x\n", NULL, 1, "no grid");
    assert_refused(" \n\n", NULL, 0, "empty");
}

TEST(a_bad_header_is_named_by_line_and_cause) {
    assert_refused("name: x\nchase_sped: 3\nP", NULL, 2, "did you mean 'chase_speed'?");
    assert_refused("alram=1\nP", NULL, 1, "did you mean 'alarm'?");
    assert_refused("nmae: x\nP", NULL, 1, "did you mean 'name'?");
    assert_refused("rout 0: 1\nE1", NULL, 1, "did you mean 'route N'?");
    assert_refused("chase_speed: 121\nP", NULL, 1, "from 0 to 120");
    assert_refused("chase_speed: 1.0001\nP", NULL, 1, "3 decimals");
    assert_refused("road_cost: 2.5\nP", NULL, 1, "whole number");
    assert_refused("alarm: 1\nalarm: 0\nP", NULL, 2, "already set, on line 1");
    assert_refused("name: x\nreplan_min: 30\nP", NULL, 2, "above replan_max");
    assert_refused("open: E\nP", NULL, 1, "A to D");
    assert_refused("route 1: 1\nE1", NULL, 1, "no guard 1");
    assert_refused("route: 1\nE1", NULL, 1, "guard's number");
    assert_refused("route 0: 2\nE1", NULL, 1, "no post 2");
    assert_refused("route 0: 1, 2\nE12", NULL, 1, "'1,' is neither");
    assert_refused("route 0: 1,0\nE#", NULL, 1, "wall");
    assert_refused("kind 0: flankr\nE", NULL, 1, "did you mean 'flanker'?");
    assert_refused("kind 0: hound\nKind 0 = watcher\nE", NULL, 2, "already has a kind");
    assert_refused("route 0:\nE", NULL, 1, "no posts");
    assert_refused("route 0: 1\nroute 0: 1\nE1", NULL, 2, "already has a route");
}

TEST(set_overrides_the_header_and_is_checked_with_it) {
    char *sets[] = {"alarm=0", "replan_max=40", "replan_max=2"};
    Level *level =
        must_read("alarm: 1\nreplan_min: 30\nP", &(MapSource){.sets = sets, .set_count = 2});
    assert_int_equal(level->tuning.alarm, 0);
    assert_int_equal(level->tuning.replan_max, 40);
    level_destroy(level);
    assert_refused("P", &(MapSource){.sets = sets, .set_count = 3}, 0, "--set: replan_min (15)");
}

TEST(a_lenient_source_skips_keys_of_other_releases) {
    char *sets[] = {"moon=2"};
    assert_map("gravity: 3\nP", &(MapSource){.sets = sets, .set_count = 1, .lenient = true}, ".");
}

TEST(lines_count_from_the_file_that_holds_the_map) {
    assert_refused("P.\n.\n", &(MapSource){.lines_before = 10}, 12, "line 11");
}

TEST(names_lose_control_characters_and_are_cut_between_characters) {
    char *text = repeat("name: \x1b[2J\xc2\x9b", "\xc3\xa9", 100, "\nP");
    Level *level = must_read(text, NULL);
    assert_memory_equal(level->name, "?[2J??\xc3\xa9", 8);
    assert_string_equal(level->name + 92, "\xc3\xa9");
    level_destroy(level);
    free(text);
}

TEST(a_moving_ai_map_gives_its_height_first) {
    assert_map("type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n", NULL, "...#/###.");
    assert_map("type octile\r\nwidth 2\r\nheight 1\r\nmap\r\n.@\r\n\r\n", NULL, ".#");
    assert_refused("type octile\nheight 3\nwidth 2\nmap\n..\n..\n", NULL, 2, "height of 3");
    assert_refused("type octile\nheight 1\nwidth 2\nmap\n.x\n", NULL, 5, "'x' at column 2");
    assert_refused("type octile\nheight 1\nmap\n.\n", NULL, 3, "no 'width'");
    assert_refused("version 1\n0\ta.map\t1\t1\t0\t0\t0\t0\t0\n", NULL, 1, ".scen");
}

TEST(each_limit_is_met_exactly_and_one_more_is_refused) {
    static const struct {
        const char *head, *piece, *tail;
        int32_t limit, line;
    } cases[] = {
        {"", ".", "", GRID_MAX_SIDE, 1},
        {"", ".\n", "", GRID_MAX_SIDE, GRID_MAX_SIDE + 1},
        {"", "0,", "", GRID_MAX_SIDE, 1},
        {"", "0", "", GRID_MAX_SIDE, 1},
        {"[", "[0],\n", "]", GRID_MAX_SIDE, GRID_MAX_SIDE + 1},
        {"", "EEEEEEEE\n", "", MAX_GUARDS / 8, MAX_GUARDS / 8 + 1},
        {"", "kK\n", "", MAX_KEYS / 2, MAX_KEYS / 2 + 1},
        {"route 0:", " 1", "\nE1", MAX_POSTS, 1},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char *text = repeat(cases[i].head, cases[i].piece, cases[i].limit, cases[i].tail);
        level_destroy(must_read(text, NULL));
        free(text);
        text = repeat(cases[i].head, cases[i].piece, cases[i].limit + 1, cases[i].tail);
        assert_refused(text, NULL, cases[i].line, "limit");
        free(text);
    }
    assert_refused("type octile\nheight 99999999999\nwidth 1\nmap\n.\n", NULL, 2, "1 to 4096");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_letter_and_header_key_is_read),
        cmocka_unit_test(a_level_is_the_same_however_it_was_saved_or_typed),
        cmocka_unit_test(a_level_that_is_mostly_digits_or_roads_is_still_a_level),
        cmocka_unit_test(a_bad_grid_is_named_by_line_and_cause),
        cmocka_unit_test(a_bad_header_is_named_by_line_and_cause),
        cmocka_unit_test(set_overrides_the_header_and_is_checked_with_it),
        cmocka_unit_test(a_lenient_source_skips_keys_of_other_releases),
        cmocka_unit_test(lines_count_from_the_file_that_holds_the_map),
        cmocka_unit_test(names_lose_control_characters_and_are_cut_between_characters),
        cmocka_unit_test(a_moving_ai_map_gives_its_height_first),
        cmocka_unit_test(each_limit_is_met_exactly_and_one_more_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
