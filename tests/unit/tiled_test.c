#include "base/buffer.h"
#include "base/memory.h"
#include "support/maps.h"
#include "support/test.h"

// clang-format off

// A map of 3 by 2 tiles, 10 pixels each.
#define TMX(body) "<map width='3' height='2' tilewidth='10' tileheight='10'>" body "</map>"
#define TMJ(body) "{\"width\":3,\"height\":2,\"tilewidth\":10,\"tileheight\":10," body "}"
#define DATA(csv) "<data encoding='csv'>" csv "</data>"
#define LAYER(attributes, csv) "<layer " attributes ">" DATA(csv) "</layer>"
#define PACKED(compression, data) TMX("<layer name='collision'><data encoding='base64' " \
    "compression='" compression "'>\n " data "\n</data></layer>")
#define OBJECTS(attributes, objects) "<objectgroup " attributes ">" objects "</objectgroup>"
#define SHAPE(object) TMX(OBJECTS("name='collision'", object))
#define PROPERTY(name, value) \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define TILESET(first, second) "<tileset firstgid='1' tilewidth='10' tileheight='10'>" \
    "<tile id='0'>" first "</tile><tile id='1'>" second "</tile></tileset>"
#define SQUARE " width='10' height='10'"
#define BOXES "<object" SQUARE "/><object" SQUARE "/><object" SQUARE "/><object" SQUARE "/>"
#define LAST_BOX "<object x='20' y='10'" SQUARE "/>"
#define STONE "<object gid='1' y='20'" SQUARE "/>"
#define CORNER LAYER("name='collision'", "0,0,0,0,0,1")
#define ART LAYER("name='walls'", "1,1,1,0,0,0")

TEST(every_encoding_gives_the_same_map) {
    static const char *const ways[] = {
        TMX(LAYER("name='collision'", "\n1,0,2147483649,\n0,0,2\n")),
        TMX("<layer name='collision'><data><tile gid='1'/><tile/><tile gid='1'/>"
            "<tile/><tile gid='0'/><tile gid='2'/></data></layer>"),
        PACKED("", "AQAAAAAAAAABAACAAAAAAAAAAAACAAAA"),
        PACKED("zlib", "eJxjZIAARgaGBiiTgQmIAQbIAIU="),
        PACKED("gzip", "H4sIAAAAAAACA2NkgABGBoYGKJOBCYgBCtPvhhgAAAA="),
        TMJ("\"layers\":[{\"type\":\"tilelayer\",\"name\":\"collision\","
            "\"data\": [1, 0,\n2147483649,0,0,2]}]"),
        TMJ("\"layers\":[{\"type\":\"tilelayer\",\"name\":\"collision\","
            "\"encoding\":\"base64\",\"data\":\"AQAAAAAAAAABAACAAAAAAAAAAAACAAAA\"}]"),
        "\xef\xbb\xbf\r\n<?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd'>"
        TMX("<group name='Collisions'>" LAYER("", "1,0,1,0,0,0") LAYER("", "0,0,0,0,0,1") "</group>"),
        "<map infinite='1' width='9' height='9' tilewidth='10' tileheight='10'>"
        LAYER("name='collision'", "<chunk x='-2' y='4' width='2' height='2'>1,0,0,0</chunk>"
                                  "<chunk x='0' y='4' width='1' height='2'>1,1</chunk>")
        LAYER("name='empty' width='9' height='9'", "") "</map>",
    };
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        assert_map(ways[i], NULL, "#.#/..#");
    }
#if COLDTRAIL_ZSTD
    assert_map(PACKED("zstd", "KLUv/QRYnQAAWAEAAQAAgAACAAAAAgAg6wFgAe5M+bQ="), NULL, "#.#/..#");
#endif
}

TEST(each_real_mark_wins_over_a_layer_named_walls) {
    static const char *const ways[] = {
        TMX(ART LAYER("name='COLLIDABLE'", "0,0,0,0,0,1")),
        TMX(ART LAYER("name='hitboxes'", "0,0,0,0,0,1")),
        TMX(ART LAYER("name='Obstacles'", "0,0,0,0,0,1") LAYER("name='no collision'", "1,0,0,0,0,0")),
        TMX(ART "<layer name='rocks'>" PROPERTY("collides", "true") DATA("0,0,0,0,0,1") "</layer>"),
        TMX(ART OBJECTS("name='Collision'", "<object x='16' y='12' width='13' height='9'/>")),
        TMX(ART OBJECTS("", "<object name='wall' x='20' y='10'" SQUARE "/>")),
        TMX(ART OBJECTS("name='wallObjects'", LAST_BOX)),
        TMX(ART OBJECTS("", "<object class='Solid' x='20' y='10'" SQUARE "/>")),
        TMX(TILESET(PROPERTY("collides", "false"), PROPERTY("collides", "true"))
            ART LAYER("", "1,1,1,1,1,1073741826")),
        TMX(TILESET(PROPERTY("nonSolide", "true"), PROPERTY("estSolide", "true"))
            ART LAYER("", "1,1,1,1,1,2")),
        TMX(TILESET(PROPERTY("walls", "0"), PROPERTY("walls", "1")) LAYER("", "1,1,1,1,1,2")),
        TMX(ART OBJECTS("", "<object name='vault' x='20' y='10'" SQUARE ">" PROPERTY("block", "left,top") "</object>")),
        TMX(TILESET("", PROPERTY("walkable", "false")) ART LAYER("", "1,1,1,1,1,2")),
        TMX(TILESET("", OBJECTS("", "<object x='2' y='2' width='6' height='6'/>"))
            ART LAYER("", "0,0,0,0,0,2")),
        TMJ("\"tilesets\":[{\"firstgid\":5,\"tileproperties\":{\"1\":{\"collide\":true}}}],"
            "\"layers\":[{\"name\":\"walls\",\"data\":[5,5,5,0,0,6]}]"),
    };
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        assert_map(ways[i], NULL, ".../..#");
    }
    assert_map(TMX(ART), NULL, "###/...");
}

TEST(platforms_are_walls_unless_other_boxes_may_be) {
    assert_map(TMX(LAYER("name='Platforms'", "1,0,0,0,0,0")), NULL, "#../...");
    assert_map(TMX(LAYER("name='Platforms'", "0,0,0,0,1,1") CORNER), NULL, ".../..#");
    assert_choice(TMX(LAYER("name='Platforms'", "1,0,0,0,0,0") CORNER), NULL, "--walls collision,Platforms", "#../..#");
    assert_choice(TMX(CORNER OBJECTS("", "<object class='block'" SQUARE "/>")), NULL, "--walls collision,block", "#../..#");
    assert_map(TMX(OBJECTS("name='Platforms'", BOXES)), NULL, "#../...");
    assert_map(TMX(OBJECTS("name='Platforms'", BOXES) OBJECTS("name='Coins'", BOXES)), NULL, "#../...");
    assert_choice(TMX(OBJECTS("name='Platforms'", BOXES) OBJECTS("name='Rocks'", "<object" SQUARE "/>")),
                  NULL, "--walls Platforms", "#../...");
    assert_map(TMX(LAYER("name='Ground'", "1,1,1,0,0,0") OBJECTS("name='Ground'", BOXES)), NULL, "#../...");
    assert_choice(TMX(ART OBJECTS("name='Rocks'", BOXES)), NULL, "--walls Rocks", "#../...");
    const char *stones = TMX(TILESET("", "") ART OBJECTS("name='Stones'", STONE STONE STONE STONE));
    assert_choice(stones, NULL, "--walls walls,Stones", "###/#..");
    assert_choice(TMX(TILESET(OBJECTS("", BOXES), "") OBJECTS("name='collision'", LAST_BOX) OBJECTS("", STONE)),
                  NULL, "--walls collision,shapes", ".../#.#");
    const char *mixed = TMX(OBJECTS("name='All'", BOXES BOXES "<object name='wall' x='20'" SQUARE "/>"));
    assert_choice(mixed, NULL, "--walls wall", "..#/...");
    assert_choice(mixed, NULL, "--walls All", "#.#/...");
}

TEST(marks_add_up_unless_one_may_be_art_or_stop_only_some_things) {
    assert_map(TMX(CORNER LAYER("name='Borders'", "1,0,0,0,0,0")), NULL, "#../..#");
    assert_map(TMX(ART OBJECTS("name='walls'", BOXES) OBJECTS("name='Obstacle'", LAST_BOX)), NULL, "#../..#");
    assert_choice(TMX(OBJECTS("name='Collisions'", BOXES) OBJECTS("name='Light-Collisions'", LAST_BOX)),
                  NULL, "--walls Collisions", "#../...");
    assert_choice(TMX(ART OBJECTS("", "<object class='Platform' y='10'" SQUARE "/>")), NULL, "--walls Platform", ".../#..");
    // This border is the camera's.
    assert_choice(TMX(CORNER OBJECTS("name='Boundary'", "<object width='20' height='20'/>")),
                  NULL, "--walls collision", ".../..#");
}

TEST(a_tile_is_wall_if_its_centre_is_covered) {
    assert_map(SHAPE("<object x='5.5' y='0' width='19' height='15'/>"), NULL, ".#./...");
    assert_map(SHAPE("<object x='10' width='20' height='10' rotation='90'/>"), NULL, "#../#..");
    assert_map(SHAPE("<object y='-10' width='30' height='26'><ellipse/></object>"), NULL, "###/.#.");
    assert_map(SHAPE("<object><polygon points='0,0 24,0 0,24'/></object>"), NULL, "##./#..");
    assert_map(SHAPE("<object y='14'><polyline points='0,0 16,0'/></object>"), NULL, ".../##.");
    assert_map(TMX(TILESET("", "") OBJECTS("name='collision'", "<object gid='1' y='10'" SQUARE "/>")),
               NULL, "#../...");
    assert_map(TMX("<group offsetx='10'>"
                   OBJECTS("name='collision' offsety='10'", "<object" SQUARE "/>") "</group>"),
               NULL, ".../.#.");
    assert_map(TMX(LAYER("name='collision' offsetx='8'", "1,0,0,0,0,1")), NULL, ".#./...");
}

TEST(where_nothing_or_too_much_marks_walls_it_lists_the_candidates) {
    const char *none = TMX(LAYER("name='Ground'", "1,1,1,1,1,2") LAYER("name='Big trees'", "3,0,0,0,0,0"));
    assert_choice(none, NULL, "--walls 'Big trees'", "#../...");
    assert_choice(none, NULL, "--walls 'not 1'", ".../..#");
    assert_map(none, &(MapSource){.walls = "2,3"}, "#../..#");
    assert_choice(none, &(MapSource){.walls = "tress"}, "--walls 'Big trees'", "#../...");

    const char *plain = TMX(LAYER("", "7,7,7,7,2,3"));
    assert_choice(plain, NULL, "--walls 7", "###/#..");
    assert_choice(plain, NULL, "--walls 'not 2'", "###/#.#");

    const char *two = TMX(CORNER LAYER("name='obstacles'", "1,0,0,0,0,0"));
    assert_choice(two, NULL, "--walls collision,obstacles", "#../..#");
    assert_choice(two, NULL, "--walls obstacles", "#../...");
    assert_choice(TMX(ART LAYER("name='collision'", "1,1,1,1,1,1")), NULL, "--walls walls", "###/...");

    assert_refused("<map width='9' height='1' tilewidth='1' tileheight='1'>"
                   LAYER("name='collision'", "1,1,1,1,0,1,1,1,1") "</map>", NULL, 0, "nearly all");

    assert_choice(TMX(TILESET(PROPERTY("walkable", "true"), "") LAYER("", "1,1,1,1,1,2")),
                  NULL, "--walls 'not walkable'", ".../..#");
    assert_choice(TMX(ART "<layer name='path'>" PROPERTY("walkable", "true") DATA("1,0,0,1,0,0") "</layer>"),
                  NULL, "--walls 'not walkable'", ".##/.##");
    assert_choice(TMX(TILESET("", PROPERTY("collides", "false") OBJECTS("", "<object" SQUARE "/>"))
                      LAYER("", "1,1,1,1,1,2")), NULL, "--walls shapes", ".../..#");

    // The floor collides too, in a game that tests only one layer.
    assert_choice(TMX(TILESET(PROPERTY("collides", "true"), "")
                      LAYER("name='below'", "1,1,1,1,1,0") LAYER("name='world'", "1,0,0,0,0,0")),
                  NULL, "--walls world", "#../...");
    assert_map(TMX(LAYER("name='Blocks'", "1,0,0,0,0,0")), NULL, "#../...");
    const char *edges = TMX(TILESET(OBJECTS("", "<object width='10' height='2'/>"),
                                    OBJECTS("", "<object" SQUARE "/>")) LAYER("", "1,1,2,0,0,0"));
    assert_choice(edges, NULL, "--walls shapes", "..#/...");
    assert_choice(edges, NULL, "--walls shaped", "###/...");
    assert_choice(SHAPE("<object" SQUARE "/><object width='30' height='2'/><object width='2' height='20'/>"),
                  NULL, "--walls collision", "#../...");
    assert_map(SHAPE("<object" SQUARE "/><object x='12'/><object x='22'/>"), NULL, "#../...");
}

TEST(a_missing_tileset_matters_only_if_it_may_mark_the_walls) {
    assert_map(TMX("<tileset firstgid='1' source='C:/nowhere/a.tsx'/>" CORNER), NULL, ".../..#");
    const char *art = TMX("<tileset firstgid='1' source='/nowhere/a.tsx'/>" ART);
    assert_refused(art, NULL, 0, "'a.tsx', which may say");
    assert_choice(art, NULL, "--walls walls", "###/...");
}

TEST(spawns_are_marked_by_name_class_or_layer) {
    assert_converted(TMX(CORNER OBJECTS("", "<object name='Spawn Point' x='15' y='5'><point/></object>")
                                OBJECTS("name='enemies'", "<object name='spawn' y='10'" SQUARE "/>")),
                     NULL, ".P./E.#");
    assert_converted(TMX(CORNER OBJECTS("", "<object name='start'/><object type='Player' x='10'/>")),
                     NULL, ".P./..#");
    // This layer's name does not make walls of all that it holds.
    assert_converted(TMX(OBJECTS("name='Obstacles'", "<object name='player'" SQUARE "/>"
                                                     "<object name='health' x='10'" SQUARE "/>"
                                                     "<object name='wall' x='20'" SQUARE "/>")),
                     NULL, "P.#/...");
}

TEST(a_thing_makes_no_hole_in_a_wall) {
    assert_converted(TMX(CORNER OBJECTS("", "<object name='player' x='25' y='15'/>"
                                            "<object name='key' x='900'/>")),
                     NULL, "..P/..#");
}

TEST(our_own_things_have_classes) {
    assert_converted(
        "<map width='5' height='2' tilewidth='10' tileheight='10'>" PROPERTY("par", "9")
        "<tileset firstgid='1'><tile id='0' type='wall'/><tile id='1' type='mud'/></tileset>"
        LAYER("name='water'", "0,0,0,0,0,0,0,0,2,1")
        OBJECTS("", "<object type='guard' x='10'>" PROPERTY("key", "true")
                                                   PROPERTY("kind", "flanker") "</object>"
                    "<object type='route' x='15' y='5'><polyline points='0,0 20,10'/></object>"
                    "<object type='key'/><object type='exit' x='40'/><object type='plate a' y='10'/>"
                    "<object type='door A' x='20' width='10' height='20'/>") "</map>",
        NULL, "kind 0: flanker/route 0: 1,0 3,1/par: 9//kKA.X/a.A~#");
}

// clang-format on

TEST(a_damaged_or_monstrous_file_is_refused) {
    assert_refused(TMX(LAYER("name='collision'", "1,0,0")), NULL, 0, "not the 6 tiles");
    assert_refused(PACKED("zlib", "eJztwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"), NULL,
                   0, "not the 6 tiles");
    assert_refused(PACKED("lzma", "AAAA"), NULL, 0, "cannot unpack 'lzma'");
    assert_refused("<map width='3'>\n<layer", NULL, 2, "broken or cut short");
    assert_refused("{\"tilesets\":[],\n\"layers\":[", NULL, 2, "broken or cut short");
    assert_refused("<map width='99999' height='9' tilewidth='1' tileheight='1'/>", NULL, 0,
                   "limit");
    assert_refused("<!DOCTYPE map [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><map>&b;</map>", NULL, 1,
                   "entities");
    assert_refused("<map orientation='hexagonal'/>", NULL, 0, "Orthogonal");

    Buffer text = {0};
    buffer_add(&text, "<map width='4096' height='4096' tilewidth='1' tileheight='1'>");
    for (int32_t i = 0; i < 5; i++) {
        buffer_add(&text, LAYER("", "0"));
    }
    buffer_add(&text, "</map>");
    assert_refused(text.bytes, NULL, 0, "limit");
    buffer_free(&text);
}

int main(void) {
    if (!COLDTRAIL_EDITORS) {
        return 0; // this build has no such reader
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_map),
        cmocka_unit_test(each_real_mark_wins_over_a_layer_named_walls),
        cmocka_unit_test(platforms_are_walls_unless_other_boxes_may_be),
        cmocka_unit_test(marks_add_up_unless_one_may_be_art_or_stop_only_some_things),
        cmocka_unit_test(a_tile_is_wall_if_its_centre_is_covered),
        cmocka_unit_test(where_nothing_or_too_much_marks_walls_it_lists_the_candidates),
        cmocka_unit_test(a_missing_tileset_matters_only_if_it_may_mark_the_walls),
        cmocka_unit_test(spawns_are_marked_by_name_class_or_layer),
        cmocka_unit_test(a_thing_makes_no_hole_in_a_wall),
        cmocka_unit_test(our_own_things_have_classes),
        cmocka_unit_test(a_damaged_or_monstrous_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
