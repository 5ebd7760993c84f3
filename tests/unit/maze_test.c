#include <string.h>

#include "base/memory.h"
#include "support/maps.h"
#include "support/test.h"

static const MapSource search = {.for_search = true};

TEST(each_usual_wall_floor_and_pair_of_ends_opens_unasked) {
    static const char *const ends[] = {"AB", "SE", "SF", "SG"};
    for (const char *w = "#%X1"; *w; w++) {
        for (const char *f = " .-O0"; *f; f++) {
            for (int32_t i = 0; i < COUNT_OF(ends); i++) {
                char text[32] = "";
                text_append(text, sizeof text, "%c%c%c%c\n", *w, *w, *w, *w);
                text_append(text, sizeof text, "%c%c%c%c\n", ends[i][0], *f, *w, *w);
                text_append(text, sizeof text, "%c%c%c%c\n", *w, *f, *f, ends[i][1]);
                if (*w != 'X' || *f != '.' || ends[i][1] != 'G') { // which is also a level
                    assert_converted(text, &search, "####/S.##/#..G");
                }
            }
        }
    }
}

TEST(a_maze_is_played_from_its_start_to_an_exit_at_its_goal) {
    assert_converted("#####\n#A B#\n#####\n", NULL, "#####/#P.X#/#####");
    assert_converted("%%%%%\n%P .%\n%%%%%\n", NULL, "#####/#P.X#/#####");
    assert_converted("%%%%%\n%P X%\n%%%%%\n", NULL, "#####/#P.X#/#####");
    assert_converted("%%%%%%\n%P..o%\n% G .%\n", NULL, "######/#P...#/#.E..#");
}

TEST(a_valid_level_stays_one_except_to_a_search_with_no_player) {
    assert_converted("#A.B#\n", NULL, "#A.B#");
    assert_converted("#A.B#\n", &search, "#S.G#");
    assert_converted("XXX\nS.E\n", NULL, "XXX/S.E");
    assert_converted("XXX\nS.E\n", &search, "###/S.G");
    assert_converted("#PS.E#\n", &search, "#PS.E#");
    assert_converted("name: x\n#S.E#\n", &search, "name: x/#S.E#");
    assert_converted("#Aa.B#\n", &search, "#Aa.B#");
}

TEST(a_search_asks_what_x_is) {
    const char *text = "S.X.G\n..X..\n.....\n";
    assert_choice(text, &search, "--legend 'wall=X'", "..#../..#../.....");
    assert_choice(text, &search, "--legend 'exit=X'", "..X../..X../.....");
    assert_choice("S~X#G\n", &search, "--legend 'wall=X'", ".~##.");
    assert_choice("XXX\nX.X\n", &search, "--legend 'wall=X'", "###/#.#");
    assert_map(text, NULL, "..X../..X../.....");
}

TEST(spaces_at_the_edge_are_tiles_unless_a_wall_shuts_them_out) {
    assert_converted("  #B\n# # \n   \nA ##\n", &search, "..#G/#.#./..../S.##");
    assert_converted(" #B\n\n  #\nA #\n", &search, ".#G/.../..#/S.#");
    assert_converted("   ####  \r\n   #A #\r\n\r\n   # B# \r\n", &search, "####/#S.#/#.G#");
    assert_converted(" A## \n # # \n B## \n", &search, ".S##/.#.#/.G##");
    assert_converted(" ### \n A B \n ### \n", &search, "###/S.G/###");
    assert_converted("###\n   \n###\n", NULL, "###/.../###");
    assert_converted("#A###\n# # #\n     \n###B#\n", &search, "#S###/#.#.#/...../###G#");
    assert_converted("#A #\t \t\n # B\n", &search, "#S.#/.#.G");
    assert_converted("####  \n#A #####  \n#     B#  \n########  \n  \n", &search,
                     "####..../#S.#####/#.....G#/########");
    assert_converted("  --#\n  S-F \n", &search, "..#/S.G");
}

TEST(sizes_titles_quotes_and_separators_are_not_tiles) {
    static const char *const ways[] = {
        "2 3\n%A%\n% B\n",
        "3\n2\n%A%\n% B\n1 0\n",
        "Maze one\n\n%A%\n% B\n",
        "# A #\n# . B\n",
        "```\n%A%\n%\u00a0B\n```\n",
        "1,S,1\n1,0,G\n",
        "2 3\n1 S 1\n1 0 G\n",
        "1S1\n10G\n",
        "maze = [\n    \"#A#\",\n    \"# B\",\n]\n",
        "\"#\",\" S\",\" #\"\n\"#\",\" .\",\" G\"\n",
        "[['#', 'S', '#'],\n ['#', ' ', 'E']]\n",
        "\xef\xbb\xbf█A█\r\n█ B",
    };
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        assert_converted(ways[i], &search, "#S#/#.G");
    }
}

TEST(lines_of_words_round_a_maze_are_not_tiles) {
    assert_converted("sxxoe\noxoox\nooxoo\noooox\n", &search, "S##.G/.#..#/..#../....#");
    assert_map("My maze\nLoad it with care\n\n%%%\n% %\n% %\n% %\n%%%\nThat is all\n", NULL,
               "###/#.#/#.#/#.#/###");
}

TEST(a_maze_with_no_ends_opens_even_if_it_starts_like_a_number_grid) {
    assert_map("2 3\n%-%\n--%\n", NULL, "#.#/..#");
    assert_map("000\nX0X\n000\n", NULL, ".../#.#/...");
}

TEST(a_wall_among_zeros_is_not_a_comment) {
    assert_map("# 0 0\n0 0 #\n0 0 0\n", NULL, "#../..#/...");
    assert_map("0,0,#\n0,0,#\n", NULL, "..#/..#");
    assert_map("#####\n#   #\n### #\n#   #\n#####\n\n10 2 3 4\n10 5 6 7\n10 8 9 1\n", NULL,
               "#####/#...#/###.#/#...#/#####");
    assert_map("# an empty room\n0,0\n0,0\n", NULL, "../..");
    assert_map("0,0 # top\n0,0\n", NULL, "../..");
}

TEST(lines_are_walls_unless_they_lie_inside_other_walls) {
    assert_converted("3\n5\n+-+-+\n|S  F\n+-+-+\n", &search, "#####/#S..G/#####");
    assert_converted(" - - \n|S|F|\n     \n|. .|\n - - \n",
                     &(MapSource){.legend = "wall=-|,floor= ."}, "#####/#P#X#/#.#.#/#...#/#####");
    assert_converted(" - - \n|S|F|\n     \n|. .|\n - - \n", &search,
                     "#####/#S#G#/#.#.#/#...#/#####");
    assert_map(".---.\n|   |\n| --|\n|   |\n.---.\n", NULL, "#####/#...#/#.###/#...#/#####");
    assert_map("o---o\n|   |\no --o\n|   |\no---o\n", NULL, "#####/#...#/#.###/#...#/#####");
    assert_map("+---+\n| # |\n+---+\n", NULL, "#####/#.#.#/#####");
    assert_map("-----\n|   |\n| --|\n|   |\n-----\n", NULL, "#####/#...#/#.###/#...#/#####");
    assert_choice("#S-O#\n#|#|#\n#E-O#\n", &search, "--legend 'wall=#,floor=-O|,start=S,goal=E'",
                  "#...#/#.#.#/#...#");
    assert_refused("#####\n#S| #\n#--E#\n#####\n", &search, 1, "--legend");
    assert_refused("+---+\n|S*E|\n|*..|\n+---+\n", &search, 1, "--legend");
}

TEST(a_border_shows_which_character_is_wall) {
    assert_converted("*****\n*S  *\n*** *\n*E  *\n*****\n", &search,
                     "#####/#S..#/###.#/#G..#/#####");
    assert_map("00000\n0   0\n000 0\n0   0\n00000\n", NULL, "#####/#...#/###.#/#...#/#####");
    assert_map("%%%%%\n%   %\n%%% %\n%T  %\n%%%%%\n", NULL, "#####/#...#/###.#/#...#/#####");
    assert_map("wwwww\nwpppw\nwwwpw\nwpppw\nwwwww\n", NULL, "#####/#...#/###.#/#...#/#####");
    assert_map("&&& &\n    &\n&&& &\n    &\n&&&  \n", NULL, "###.#/....#/###.#/....#/###..");
    assert_map("bbXbz\nbXXbb\nbbbbb\nXXbXb\nqbbXb\n", NULL, "..#../.##../...../##.#./...#.");
    // In these the border may be an open field, or the rest may be what is wall.
    assert_refused("U U U U U\n U U U U U\nU U S U U\n U U U U U\nU U U U U\n", NULL, 1,
                   "--legend");
    assert_refused("ooooo\nooooo\n@###%\nooooo\nooooo\n", NULL, 1, "--legend");
    assert_refused("-----\n-WWW-\n-W---\n-WWW-\n-----\n", NULL, 1, "--legend");
    assert_refused("ggggg\ngTgTg\ngTgTg\ngTgTg\nggggg\n", NULL, 1, "--legend");
}

TEST(a_few_scattered_characters_are_things_on_the_floor) {
    assert_map("%%%%%\n%  $%\n%%% %\n@T  %\n%%%%%\n", NULL, "#####/#...#/###.#/....#/#####");
    assert_map("9 7\n0 3\n1 1 e 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 m 0 0 1\n1 1 1 1 1\n", NULL,
               "##.##/#...#/###.#/#...#/#####");
    assert_converted("+-+-+\n|p  |\n+-+ +\n|g f|\n+-+-+\n", NULL, "#####/#P..#/###.#/#X..#/#####");
    // A line of them may be a wall, and so may one that is in the border and looks like wall.
    assert_refused("%%%%%\n%   %\n%TTT%\n%   %\n%%%%%\n", NULL, 1, "--legend");
    assert_refused("+-x-+\n|   |\n+-+ +\n|   |\n+-+-+\n", NULL, 1, "--legend");
    assert_refused("%%%%%\n%   %\n%%% % <me\n%   %\n%%%%%\n", NULL, 1, "--legend");
    // These are a level and a number grid, each with a slip in it.
    assert_refused("#####\n#P.?#\n###.#\n#X..#\n#####\n", NULL, 2, "'?'");
    assert_refused("#####\n#P k#\n### #\n#X  #\n#####\n", NULL, 1, "key=k");
    assert_refused("My map\n#####\n#P k#\n### #\n#   #\n#####\n", NULL, 2, "key=k");
    assert_refused("11111\n10001\n1l101\n10001\n11111\n", NULL, 3, "'l'");
}

TEST(a_wall_that_makes_a_maze_by_itself_leaves_the_rest_floor) {
    const char *tiles = "#######/#.....#/#####.#/#.....#/#.#####/#.....#/#######";
    assert_map("#######\n#O-O-O#\n#####|#\n#O-O-O#\n#|#####\n#O-O-O#\n#######\n", NULL, tiles);
    assert_map("1111111\n1222001\n1111131\n1004441\n1011111\n1555001\n1111111\n", NULL, tiles);
    assert_map("+--+--+\n|ccccc|\n+--+cc+\n|   cc|\n+--+--+\n", NULL,
               "#######/#.....#/####..#/#.....#/#######");
    // A line between pillars, bricks, and a second wall.
    assert_refused("%%%%%%%%%\n%  TTT  %\n% %T% % %\n% TTT   %\n% % %T% %\n%  TTT  %\n% % % % %\n"
                   "%       %\n% % % % %\n%       %\n%%%%%%%%%\n",
                   NULL, 1, "--legend");
    assert_refused("%%%%%%%\n% B B %\n%%%%%B%\n%     %\n% %%%%%\n%     %\n%%%%%%%\n", NULL, 1,
                   "--legend");
    assert_refused("%%%%%%%\n% X X %\n%%%%% %\n%     %\n% %%%%%\n%     %\n%%%%%%%\n", NULL, 1,
                   "--legend");
}

TEST(a_level_with_slips_is_never_opened_as_a_maze) {
    assert_refused("#######\n#z...k#\n#.###.#\n#g.@.E#\n#######\n", NULL, 1, "--legend");
    assert_refused("#######\n#. ..k#\n#.###.#\n#....E#\n#######\n", NULL, 1, "--legend");
    assert_refused("S.~~~\n..~~~\n.o~..\n..~..\n....G\n", &search, 1, "--legend");
    assert_refused("#######\n#P.*.k#\n#.###.#\n#I.&..#\n#######\n", NULL, 1, "--legend");
    assert_refused("P . . .\n. . . X\n", NULL, 1, "nothing goes between tiles");
    assert_refused("X,X,X,X\nX,P,E,X\nX,.,C,X\nX,X,X,X\n", NULL, 1, "--legend");
    assert_map("PSPPP\nPCCCP\nPPPCP\nPCCCP\nPPPPP\n", NULL, "#.###/#...#/###.#/#...#/#####");
}

TEST(letters_among_digits_get_a_legend) {
    assert_choice("# A tank's map\n#\n111111\n1P0001\n103331\n1U00E1\n111111\n", NULL,
                  "--legend 'wall=13,floor=0U,start=P,guard=E'",
                  "######/#....#/#.####/#....#/######");
    assert_refused("X0011\n00100\n01110\n00000\n1101X\n", NULL, 1, "--legend");
    assert_converted("S,0,1\n1,0,D\n", &search, "S.#/#.G");
}

TEST(sokoban_opens_with_its_boxes_as_floor) {
    assert_converted("######\n#@$$ #\n# *..#\n######\n", NULL, "######/#P...#/#....#/######");
}

TEST(a_line_of_characters_in_a_bare_frame_may_be_the_only_way) {
    const char *text = "+-----+\n|f   s|\n|*   *|\n|*****|\n+-----+\n";
    assert_choice(text, &search, "--legend 'wall=+-| ,floor=*,start=s,goal=f'",
                  "#######/#.###.#/#.###.#/#.....#/#######");
}

TEST(the_ends_show_when_a_maze_is_inside_out) {
    assert_map("S0100\n00101\n10000\n10110\n0010G\n", NULL, "..#../..#.#/#..../#.##./..#.X");
    assert_choice("S1011\n11010\n01111\n01001\n1101G\n", NULL,
                  "--legend 'wall=0,floor=1,start=S,goal=G'", "..#../..#.#/#..../#.##./..#.X");
    assert_refused("SF...\n.FF..\n..F..\n..FF.\n...FT\n", NULL, 1, "the way through");
    assert_refused("5 5\n0 1\n0 1 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n0 1 1 1 1\n0 0 0 0 0\n", NULL, 3,
                   "the way through");
    // This one has no way through, and a border touches both its ends.
    assert_map("11111\n1S1G1\n10101\n10101\n11111\n", NULL, "#####/#.#X#/#.#.#/#.#.#/#####");
}

TEST(two_blocks_of_rows_are_not_joined_or_dropped_unasked) {
    assert_refused("3 3\n0 1 1\n1 0 1\n0 0 1\n\n1 0 0\n0 1 0\n0 1 1\n", NULL, 5, "blank line");
    assert_choice("%%%\n% %\n%%%\n\n%%%\n% %\n%%%\n", NULL, "--legend 'wall=%,floor= '",
                  "###/#.#/###/###/#.#/###");
}

TEST(between_separators_an_empty_cell_is_floor) {
    const char *tiles = "#####/#...#/###.#/#...#/#####";
    assert_map("# # # # #\n#       #\n# # #   #\n#       #\n# # # # #\n", NULL, tiles);
    assert_map("#,#,#,#,#\n#,,,,#\n#,#,#, ,#\n#,,,,#\n#,#,#,#,#\n", NULL, tiles);
    assert_map("X X X X X\nX _ _ _ X\nX X X _ X\nX _ _ _ X\nX X X X X\n", NULL, tiles);
}

TEST(a_hexadecimal_digit_may_give_the_walls_of_a_room) {
    assert_converted("d3\nD6\n\n0,0\n0,1\nESW\n", NULL, "#####/#P..#/###.#/#X..#/#####");
    assert_converted("93\nee\n", &search, "#####/#...#/#.#.#/#.#.#/#####");
    assert_converted("9c\n77\n", &search, "#####/#...#/#.#.#/#.#.#/#####"); // from west, backwards
    // Two rooms disagree about the wall between them.
    assert_refused("d3\nf6\n", NULL, 1, "--legend");
}

TEST(any_other_maze_gets_a_legend_that_works) {
    assert_choice("****\n*S E\n****\n", NULL, "--legend 'wall=*,floor= ,start=S,goal=E'",
                  "####/#..X/####");
    assert_choice("+--+\n|~~ \n+--+\n", NULL, "--legend 'wall=+-|,floor=~ '", "####/#.../####");
    assert_choice("@@@\n@,'\n", NULL, "--legend 'wall=@,floor=,'\\'''", "###/#..");
    assert_choice("@@@\n@**\n", NULL, "--legend 'wall=*,floor=@'", ".../.##");
    assert_choice("#P k X#\n# E ~ #\n", NULL,
                  "--legend 'wall=#,floor= ,start=P,exit=X,guard=E,key=k,mud=~'",
                  "#....X#/#...~.#");
}

TEST(a_legend_need_only_name_what_is_unusual) {
    assert_converted("@@@\nA B\n", &(MapSource){.legend = "wall=@"}, "###/P.X");
    assert_converted("1211\n0031\n", &(MapSource){.legend = "start=2, goal=3"}, "#P##/..X#");
    assert_converted("par: 3\nP k\n# X\n", &(MapSource){.legend = "floor= "}, "par: 3/P.k/#.X");
    assert_refused("@.\n", &(MapSource){.legend = "wal=@"}, 0, "did you mean 'wall'?");
    assert_refused("@.\n", &(MapSource){.legend = "@"}, 0, "takes a list");
    assert_refused("@.\n", &(MapSource){.legend = "wall=@,floor=@"}, 0, "two meanings");
    assert_refused("%%%\n%-\n", NULL, 2, "ragged");
}

enum { SIDE = 11 };

// Each room opens to the left or upwards, which joins them all.
static void draw_random_maze(char tiles[SIDE][SIDE], uint64_t *seed) {
    memset(tiles, '#', SIDE * SIDE);
    for (int32_t y = 1; y < SIDE; y += 2) {
        for (int32_t x = 1; x < SIDE; x += 2) {
            const bool left = x > 1 && (y == 1 || test_random(seed, 2));
            tiles[y][x] = tiles[y - (!left && y > 1)][x - left] = '.';
        }
    }
}

TEST(a_random_maze_in_any_alphabet_opens_rightly_or_asks) {
    static const char walls[] = "#%X1*@Wo+0", floors[] = " .-0_*p1", *const gaps[] = {"", " ", ","};
    uint64_t seed = 17;
    int32_t opened = 0;
    for (int32_t round = 0; round < 900; round++) {
        const char wall = walls[test_random(&seed, sizeof walls - 1)];
        const char floor = floors[test_random(&seed, sizeof floors - 1)];
        const char *gap = gaps[floor == ' ' ? 0 : test_random(&seed, COUNT_OF(gaps))];
        char tiles[SIDE][SIDE], text[SIDE * SIDE * 3] = "", expected[SIDE * (SIDE + 1)] = "";
        draw_random_maze(tiles, &seed);
        text_append(text, sizeof text, "%s", round % 3 ? "" : "11 11\n");
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            const char tile = tiles[i / SIDE][i % SIDE];
            const bool first = i == SIDE + 1, last = i == SIDE * (SIDE - 1) - 2;
            const bool ends_row = i % SIDE == SIDE - 1;
            text_append(text, sizeof text, "%c%s",
                        first         ? 'S'
                        : last        ? 'F'
                        : tile == '#' ? wall
                                      : floor,
                        ends_row ? "\n" : gap);
            text_append(expected, sizeof expected, "%c%s", tile,
                        ends_row && i + 1 < SIDE * SIDE ? "/" : "");
        }
        Error error;
        Level *level = wall == floor ? NULL : map_from(text, &search, &error);
        if (level) {
            level_destroy(level);
            assert_map(text, &search, expected);
            opened++;
        }
    }
    assert_true(opened > 600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_usual_wall_floor_and_pair_of_ends_opens_unasked),
        cmocka_unit_test(a_maze_is_played_from_its_start_to_an_exit_at_its_goal),
        cmocka_unit_test(a_valid_level_stays_one_except_to_a_search_with_no_player),
        cmocka_unit_test(a_search_asks_what_x_is),
        cmocka_unit_test(spaces_at_the_edge_are_tiles_unless_a_wall_shuts_them_out),
        cmocka_unit_test(sizes_titles_quotes_and_separators_are_not_tiles),
        cmocka_unit_test(lines_of_words_round_a_maze_are_not_tiles),
        cmocka_unit_test(a_maze_with_no_ends_opens_even_if_it_starts_like_a_number_grid),
        cmocka_unit_test(a_wall_among_zeros_is_not_a_comment),
        cmocka_unit_test(lines_are_walls_unless_they_lie_inside_other_walls),
        cmocka_unit_test(a_border_shows_which_character_is_wall),
        cmocka_unit_test(a_few_scattered_characters_are_things_on_the_floor),
        cmocka_unit_test(a_wall_that_makes_a_maze_by_itself_leaves_the_rest_floor),
        cmocka_unit_test(a_level_with_slips_is_never_opened_as_a_maze),
        cmocka_unit_test(letters_among_digits_get_a_legend),
        cmocka_unit_test(sokoban_opens_with_its_boxes_as_floor),
        cmocka_unit_test(a_line_of_characters_in_a_bare_frame_may_be_the_only_way),
        cmocka_unit_test(the_ends_show_when_a_maze_is_inside_out),
        cmocka_unit_test(two_blocks_of_rows_are_not_joined_or_dropped_unasked),
        cmocka_unit_test(between_separators_an_empty_cell_is_floor),
        cmocka_unit_test(a_hexadecimal_digit_may_give_the_walls_of_a_room),
        cmocka_unit_test(any_other_maze_gets_a_legend_that_works),
        cmocka_unit_test(a_legend_need_only_name_what_is_unusual),
        cmocka_unit_test(a_random_maze_in_any_alphabet_opens_rightly_or_asks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
