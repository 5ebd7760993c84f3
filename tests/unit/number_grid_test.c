#include "base/memory.h"
#include "support/maps.h"
#include "support/test.h"

TEST(every_way_of_writing_a_grid_gives_the_same_map) {
    static const char *const ways[] = {
        "0,1,0\n0,0,1\n",
        "0;1;0\r\n0;0;1\r\n",
        "0\t1\t0\r0\t0\t1",
        "  0  1 0 \n\n  0  0 1\n\n",
        "0, 1, 0,\n0,\t0,\t1\n",
        "0\t,1\t,0\n0\t,0\t,1\n",
        "0\u00a01 0\u00a0\n0 0 1\n",
        "\xef\xbb\xbf\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n",
        "0.0,1.0,0.0\n0.0,0.0,1.0\n",
        "0,0;1,0;0,0\n0,0;0,0;1,0\n",
        "0,0\t1,0\t0,0\n0,0\t0,0\t1,0\n",
        "\"0,0\",\"1,0\",\"0,0\"\n\"0,0\",\"0,0\",\"1,0\"\n",
        "# maze\n0.000000000000000000e+00 1.000000000000000000e+00 0e0\n0 -0 +1\n",
        "010\n001\n",
        "Maze 7\n010\n001\n",
        "Level 1\n0,1,0\n0,0,1\n",
        "Bob's maze (v2) [draft],,\n,,\n0,1,0,,\n0,0,1,,\n,,\n",
        "10x10 maze\n0 1 0\n0 0 1\n",
        "Map: cellar\n0,1,0\n0,0,1\n",
        "A,B,C\n0,1,0\n0,0,1\n",
        "sep=;\n0;1;0\n0;0;1\n",
        "[[0,1,0],[0,0,1]]",
        "[\n\t[\n\t\t0,\n\t\t1,\n\t\t0\n\t],\n\t[\n\t\t0,\n\t\t0,\n\t\t1\n\t]\n]\n",
        "{\"width\": 3, \"start\": [0, 0], \"grid\": [[0, 1, 0], [0, 0, 1]], \"height\": 2}",
        "####\n# 1 is a wall [[2]]\nGRID = [\n    [0, 1, 0],  # it's row 0\n    [0, 0, 1,],\n]\n",
        "grid: list[list[int]] = [[0, 1, 0], [0, 0, 1]]\nSTART = (0, 0)\n",
        "grid: [[0, 1, 0], [0, 0, 1]]\n",
        "import numpy as np\ng = np.array([[0., 1., 0.],\n [0., 0., 1.]], dtype=np.int8)\n",
        "```csv\n0,1,0\n0,0,1\n```\n",
        "[[0 1 0]\n [0 0 1]]\n",
        "[0, 1, 0]\n[0, 0, 1]\n",
        "grid = ((0, 1, 0), (0, 0, 1))",
        "int g[2][3] = {{0, 1, 0}, // top\n {0, 0, 1}};",
        "{\"url\":\"http://x/y\",\"colour\":\"#fff\",\"grid\":[[0,1,0],[0,0,1]]}",
        "/* a\n [[1]] */ int g[2][3] = { /* it's */ {0, 1, 0}, {0, /* 1, */ 0, 1}};",
        "maze = [\n  '010',\n  '001',\n]\n",
        "2 3\n0 1 0\n0 0 1\n",
        "3 2\n010\n001\n",
        "[[\"0\", \"1\", \"0\"], [\"0\", \"0\", \"1\"]]",
    };
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        assert_map(ways[i], NULL, ".#./..#");
    }
}

TEST(labels_that_count_up_are_not_tiles) {
    static const char *const ways[] = {
        "0,1,2,3\n0,1,0,0\n0,0,1,0\n1,0,0,0\n",
        "1;2;3;4\n0;1;0;0\n0;0;1;0\n1;0;0;0\n",
        "0,0,1,0,0\n1,0,0,1,0\n2,1,0,0,0\n",
        "A,0,1,0,0\nB,0,0,1,0\nC,1,0,0,0\n",
        ",0,1,2,3\n0,0,1,0,0\n1,0,0,1,0\n2,1,0,0,0\n",
        "\t0\t1\t2\t3\n0\t0\t1\t0\t0\n1\t0\t0\t1\t0\n2\t1\t0\t0\t0\n",
        "   0  1  2  3\n0  0  1  0  0\n1  0  0  1  0\n2  1  0  0  0\n",
        "y\\x,1,2,3,4\n1,0,1,0,0\n2,0,0,1,0\n3,1,0,0,0\n",
        "0,1,2,3,4\n1,0,1,0,0\n2,0,0,1,0\n3,1,0,0,0\n",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",0,1,0,0\n\"2\",0,0,1,0\n\"3\",1,0,0,0\n",
        "\"V1\" \"V2\" \"V3\" \"V4\"\n\"1\" 0 1 0 0\n\"2\" 0 0 1 0\n\"3\" 1 0 0 0\n",
        "My maze\n,0,1,2,3\n0,0,1,0,0\n1,0,0,1,0\n2,1,0,0,0\n",
    };
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        assert_map(ways[i], NULL, ".#../..#./#...");
    }
    assert_map("1,2,3,4\n10,-1,30,10\n10,10,-1,10\n-1,10,10,10\n", NULL, ".#~./..#./#...");
    assert_map(",0,1\n0,0,1\n1,1,0\n", NULL, ".#/#.");
    assert_map(",a,b\n0,0,1\n1,1,0\n", NULL, ".#/#.");
    assert_map("0,1\n1,0\n", NULL, ".#/#.");
    assert_map("1,2,3,4\n0,1,0,0\n1,0,0,0\n", NULL, ".#../#...");
    assert_map("1,2,3,4\n10,-1,30,10\n", &(MapSource){.labels = "none"}, "====/.#~.");
}

TEST(empty_rows_and_columns_round_a_spreadsheet_are_not_tiles) {
    assert_map(",,,,\n,,0,1,\n,,1,1,\n", NULL, ".#/##");
    assert_map(";0;1\n;1;1\n", NULL, ".#/##");
    assert_refused(",0,1\n,,1\n", NULL, 2, "empty");
}

TEST(three_numbers_that_count_up_may_be_tiles) {
    const MapSource costs = {.costs = true};
    assert_choice("1,2,3\n4,0,6\n", &costs, "--labels none", "===/=#=");
    assert_choice("1,2,3\n4,0,6\n", &costs, "--labels top", "=#=");
    assert_choice("1,2,3\n1,1,1\n", &costs, "--labels none", "===/===");
    assert_map("[[1,2,3],[4,0,6]]", &costs, "===/=#=");
}

TEST(a_layer_from_tiled_is_not_taken_for_costs) {
    const char *layer = "-1,-1,8,-1\n-1,9,10,-1\n-1,-1,-1,-1\n";
    assert_choice(layer, NULL, "--floor -1", "..#./.##./....");
    assert_choice(layer, NULL, "--costs", "##=#/#=.#/####");
    assert_map("-1,-1,7,-1\n-1,30,10,-1\n-1,-1,-1,-1\n", NULL, "##=#/#~.#/####");
    assert_choice("10 10 10 10 10\n10 1 9 1 10\n10 1 9 1 10\n10 1 1 1 10\n10 10 10 10 10\n", NULL,
                  "--floor 1", "#####/#.#.#/#.#.#/#...#/#####");
    assert_map("10 10 10 10 10\n10 1 1 1 10\n10 1 50 1 10\n10 1 1 1 10\n10 10 10 10 10\n", NULL,
               "...../.===./.=~=./.===./.....");
    assert_refused(
        "15 15 15 15 15\n15 10 11 12 15\n15 13 14 16 15\n15 10 10 10 15\n15 15 15 15 15\n", NULL, 1,
        "--costs");
    assert_map("15,15,15,15,15\n15,10,11,12,15\n15,13,14,16,15\n15,10,10,10,15\n15,15,15,15,15\n",
               NULL, "~~~~~/~.~~~/~~~~~/~...~/~~~~~");
    assert_map("# Cold Trail costs\n-1,-1,8\n-1,-1,9\n", NULL, "##=/##=");
    assert_map("# Cold Trail costs\n1,2,3,4\n1,1,1,1\n", NULL, "====/====");
}

TEST(a_flipped_tile_keeps_its_id) {
    assert_choice("-1,-2147483643\n5,-1\n", NULL, "--floor -1", ".#/#.");
    assert_refused("-1,-2147483643\n5,1073741829\n", NULL, 1, "(-1, 5)");
    assert_map("5,-2147483643\n2147483653,4\n", &(MapSource){.floor = "5"}, "../.#");
}

TEST(each_piece_of_advice_gives_the_map_that_it_describes) {
    assert_choice("2,1,0\n0,1,3\n", NULL, "--floor 0,2,3", ".#./.#.");
    assert_choice("2,1,0\n0,1,3\n", NULL, "--floor 0", "##./.##");
    assert_choice("5,5,5\n5,2,-2147483643\n", NULL, "--floor 2", "###/#.#");
    assert_choice("5,5,5\n5,2,-2147483643\n", NULL, "--floor 5", ".../.#.");
    assert_choice("0,0,0,0\n0,40,39,45\n", NULL, "--floor 0,39,45", "..../.#..");
    assert_choice("300,400\n", NULL, "--floor 400", "#.");
    assert_choice("7,7\n4,7\n", NULL, "--floor 7", "../#.");
    assert_choice("131\n121\n111\n", NULL, "--costs", "===/===/===");
    assert_choice("131\n121\n111\n", NULL, "--floor 1", ".#./.#./...");
}

// A replay from 1.0.0 holds the grid as it was written, and must play on the map that it had then.
TEST(a_grid_in_a_replay_is_read_as_the_first_release_read_it) {
    assert_kept_map("1,2,3,4\n10,-1,30,10\n", NULL, "====/.#~.");
    assert_kept_map("-1,-1,8\n-1,-1,10\n", NULL, "##=/##.");
    assert_kept_map("5,-2147483643\n", &(MapSource){.floor = "5"}, ".#");
    assert_kept_map("131\n121\n", &(MapSource){.costs = true}, "~/~");
}

TEST(a_slip_that_the_first_release_let_pass_still_opens_in_a_replay) {
    const MapSource costs = {.costs = true}, floor = {.floor = "0,5"};
    assert_kept_map("010\"001\n", &costs, ".=");
    assert_kept_map("0120\n00;00\n", &floor, ".##./....");
    assert_kept_map("0.\",1\n", NULL, ".#");
    assert_kept_map("0',0,,0\n0,0,\n", NULL, "..");
    assert_kept_map("-1,-1',8,-1\n-1,9,10,-1\n\"", NULL, "#=.#");
    assert_kept_map("grid = ('(0, 1, 0), (0, 0, 1))", NULL, ".#./..#");
    assert_kept_map("[alarm: 1\n\n0,1\n", NULL, ".#");
    assert_kept_map("020)\n0000\n", &floor, "#/.");
    assert_kept_map("4;1\n0,0;1,0\n", &floor, "##/.#");
    assert_kept_map("0, \t1,0\n", NULL, ".#");
    assert_kept_map("/*\n[[0, 1]]\n*/\n", NULL, ".#");
    assert_kept_map("\"0 1 // [[1]]\"\n", NULL, ".#");
    assert_kept_map("0,\f1\n1,0\f\n", NULL, "#.");
}

TEST(a_grid_may_be_one_row_or_one_column) {
    assert_map("0,0,1", NULL, "..#");
    assert_map("0\n1\n0\n", NULL, "./#/.");
    assert_map("0", NULL, ".");
    assert_map("10\n-1\n30\n", NULL, "./#/~");
    assert_map("Level 1\n0,0\n0,1\n", NULL, "../.#");
}

TEST(costs_are_kept_and_show_as_road_and_mud) {
    assert_map("10,-1,5\n255,10,1\n", NULL, ".#=/~.=");
    Error error;
    Level *level = map_from("10,-1,5\n255,10,1\n", NULL, &error);
    assert_int_equal(grid_cost(level->grid, (Tile){0, 1}), 255);
    assert_int_equal(grid_cost(level->grid, (Tile){2, 0}), 5);
    level_destroy(level);
}

TEST(an_ambiguous_grid_lists_its_values_and_the_options_that_settle_it) {
    assert_refused("0,1\n2,0\n", NULL, 2, "values (0, 1, 2) are ambiguous");
    assert_refused("0,10\n", NULL, 1, "--floor");
    assert_refused("-1,1\n", NULL, 1, "--costs");
    assert_refused("10,300\n", NULL, 1, "(10, 300)");
    assert_refused("14,13,12,11,9,8,7,6,5,4,3,2,1,0", NULL, 1, "8, 9, 11, 12 and more)");
    assert_refused("0120\n0000\n", NULL, 1, "(0, 1, 2)");
}

TEST(a_few_other_values_inside_a_wall_mark_places) {
    assert_map("1,1,1,1,1\n1,2,0,0,1\n1,1,1,0,1\n200,0,2,0,1\n1,1,1,1,1\n", NULL,
               "#####/#...#/###.#/....#/#####");
    assert_map("20100\n00101\n10000\n10110\n00103\n", NULL, "..#../..#.#/#..../#.##./..#..");
    assert_map("99999\n91009\n99909\n92009\n99999\n", NULL, "#####/#...#/###.#/#...#/#####");
    assert_map("20100\n00100\n00000\n00100\n00103\n", NULL, "..#../..#../...../..#../..#..");
    assert_refused("21011\n11010\n01111\n01001\n11013\n", NULL, 1, "ambiguous");
    assert_refused("11111\n12221\n11101\n10001\n11111\n", NULL, 2, "ambiguous");
    assert_refused("11111\n15101\n11111\n10151\n11111\n", NULL, 2, "ambiguous");
    assert_refused("00000\n02110\n00010\n01130\n00000\n", NULL, 2, "ambiguous");
}

TEST(ones_that_look_like_corridors_may_be_the_floor) {
    const char *maze = "0100000\n0111110\n0000010\n0111110\n0100000\n0111110\n0000010\n";
    assert_choice(maze, NULL, "--floor 1",
                  "#.#####/#.....#/#####.#/#.....#/#.#####/#.....#/#####.#");
    assert_refused("1100000\n0111010\n0101110\n0001100\n0111010\n0001110\n0000011\n", NULL, 1,
                   "--floor 1");
    assert_refused("0111011\n1101111\n1111110\n0111011\n1110111\n1111101\n1011111\n", NULL, 1,
                   "--floor 1");
    assert_refused("1110111\n1010001\n1011111\n1000000\n1011111\n1010001\n1110111\n", NULL, 1,
                   "--floor 1");
    assert_refused("0000000\n0111110\n0100010\n0100010\n0111110\n0000000\n0000000\n", NULL, 1,
                   "--floor 1");
    assert_refused("0000000\n0111110\n0111110\n0111110\n0111110\n0111110\n0000000\n", NULL, 1,
                   "--floor 1");
    assert_map("0111111\n0011111\n1011111\n1011011\n1011111\n1001111\n1100000\n", NULL,
               ".######/..#####/#.#####/#.##.##/#.#####/#..####/##.....");
    assert_refused("9 3\n8\n1\n0\n1\n", NULL, 2, "ragged");
    assert_map("00000\n01110\n01110\n01110\n00000\n", NULL, "...../.###./.###./.###./.....");
    assert_map("00000\n01110\n00010\n01110\n00000\n", NULL, "...../.###./...#./.###./.....");
}

TEST(floor_and_costs_settle_it) {
    assert_map("0,1\n2,-1\n", &(MapSource){.floor = "-1, 2"}, "##/..");
    assert_map("0,1\n", &(MapSource){.floor = "1"}, "#.");
    assert_map("2147483653,3\n", &(MapSource){.floor = "2147483653"}, ".#");
    assert_map("1,0\n20,-1\n", &(MapSource){.costs = true}, "=#/~#");
    assert_refused("1\n256\n", &(MapSource){.costs = true}, 2, "256 is above the limit");
    assert_refused("0,1\n", &(MapSource){.floor = "7"}, 1, "none of the grid's values");
    assert_refused("0,1\n", &(MapSource){.floor = "x"}, 0, "--floor takes");
    assert_refused("0,1\n", &(MapSource){.floor = "0", .costs = true}, 0, "not both");
}

TEST(an_empty_cell_or_a_ragged_row_is_named_by_line) {
    assert_refused("0,0,0\n0,,0\n", NULL, 2, "cell 2 of this row is empty");
    assert_refused("0,0,0\n\"\",0,0\n", NULL, 2, "cell 1 of this row is empty");
    assert_refused("0\t\t0\n0\t\t0\n", NULL, 1, "cell 2 of this row is empty");
    assert_refused("0,0\n,\n0,0\n", NULL, 2, "cell 1 of this row is empty");
    assert_refused("0,0,0\n\n0,0\n", NULL, 3, "ragged");
    assert_refused("0,0,0\n0,0,\n", NULL, 2, "ragged");
    assert_refused("G = [\n[0,0],\n[0,,0]]", NULL, 3, "empty");
    assert_refused("G = [\n[0,0],\n[0],\n]", NULL, 3, "ragged");
    assert_refused("0101\n010\n", NULL, 2, "ragged");
}

TEST(a_slip_is_never_read_as_another_map) {
    assert_refused("0,x,0\n0,0,0\n", NULL, 1, "'x'");
    assert_refused("NaN,0,0\n0,0,0\n", NULL, 1, "'NaN'");
    assert_refused("inf,1,0,0\n0,0,1,0\n1,0,0,0\n", NULL, 1, "'inf'");
    assert_refused("about 1 0 0\n0 0 1 0\n1 0 0 0\n", NULL, 1, "'about'");
    assert_refused("S,0,0,Z\n0,0,0,0\n0,0,0,0\n", NULL, 1, "'S'");
    assert_refused("O110\n0110\n0110\n", NULL, 1, "'O");
    assert_refused("#DIV/0!,0,0\n0,0,0\n", NULL, 1, "'#DIV/0!'");
    assert_refused("0,0\n#N/A,0\n0,0\n", NULL, 2, "'#N/A'");
    assert_refused("10,(1),5\n", NULL, 1, "'(1)'");
    assert_refused("[0,1],[1,0]\n", NULL, 1, "'1]'");
    assert_refused("0,0.5\n0,0\n", NULL, 1, "'0.5'");
    assert_refused("[0 1; 1 0]", NULL, 1, "'0 1'");
    assert_refused("0,1,0\n0,1 0\n", NULL, 2, "'1 0'");
    assert_refused("Maze\nby me\n0,1\n0,1\n", NULL, 2, "'by'");
    assert_refused("alarm: 1\n0,1\n", NULL, 1, "--set alarm=1");
    assert_refused("[[0,1],\n[1,0]\n", NULL, 2, "closing bracket");
    assert_refused("[[0,1,\n[1,0]]\n", NULL, 1, "not closed");
    assert_refused("g = [[0] * 5 for _ in range(5)]", NULL, 1, "'*'");
    assert_refused("g = [[0, 1]] * 5", NULL, 1, "computed");
    assert_refused("[[[0,1]],\n[[1,0]]]", NULL, 2, "second list");
}

TEST(random_grids_read_back_in_random_styles) {
    static const char *const styles[][4] = {
        // before, between cells, between rows, after
        {"", ",", "\n", ""},          {"Title 2\r\n", ";", "\r\n", "\r\n"},
        {"\n ", " ", " \n ", "\n\n"}, {"\"", "\"\t\"", "\"\n\"", "\""},
        {"[[", ", ", "], [", "]]"},   {"G = [ # map\n[", ".0,", ",], # row\n[", "]]\n"},
    };
    uint64_t seed = 7;
    for (int32_t round = 0; round < 600; round++) {
        const char *const *style = styles[round % COUNT_OF(styles)];
        const int32_t width = 1 + test_random(&seed, 6);
        const int32_t area = width * (1 + test_random(&seed, 6));
        char text[1024] = "";
        char tiles[64] = "";
        for (int32_t i = 0; i < area; i++) {
            const bool new_row = i > 0 && i % width == 0;
            const int32_t wall = test_random(&seed, 2);
            text_append(text, sizeof text, "%s%d", style[i == 0 ? 0 : 1 + new_row], wall);
            text_append(tiles, sizeof tiles, "%s%c", new_row ? "/" : "", wall ? '#' : '.');
        }
        text_append(text, sizeof text, "%s", style[3]);
        assert_map(text, NULL, tiles);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_writing_a_grid_gives_the_same_map),
        cmocka_unit_test(labels_that_count_up_are_not_tiles),
        cmocka_unit_test(empty_rows_and_columns_round_a_spreadsheet_are_not_tiles),
        cmocka_unit_test(three_numbers_that_count_up_may_be_tiles),
        cmocka_unit_test(a_layer_from_tiled_is_not_taken_for_costs),
        cmocka_unit_test(a_flipped_tile_keeps_its_id),
        cmocka_unit_test(each_piece_of_advice_gives_the_map_that_it_describes),
        cmocka_unit_test(a_grid_in_a_replay_is_read_as_the_first_release_read_it),
        cmocka_unit_test(a_slip_that_the_first_release_let_pass_still_opens_in_a_replay),
        cmocka_unit_test(a_grid_may_be_one_row_or_one_column),
        cmocka_unit_test(costs_are_kept_and_show_as_road_and_mud),
        cmocka_unit_test(an_ambiguous_grid_lists_its_values_and_the_options_that_settle_it),
        cmocka_unit_test(a_few_other_values_inside_a_wall_mark_places),
        cmocka_unit_test(ones_that_look_like_corridors_may_be_the_floor),
        cmocka_unit_test(floor_and_costs_settle_it),
        cmocka_unit_test(an_empty_cell_or_a_ragged_row_is_named_by_line),
        cmocka_unit_test(a_slip_is_never_read_as_another_map),
        cmocka_unit_test(random_grids_read_back_in_random_styles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
