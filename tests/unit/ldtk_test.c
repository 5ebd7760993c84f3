#include "support/maps.h"
#include "support/test.h"

// JSON is easier to read without its quotes escaped.
#define JSON(...) #__VA_ARGS__

// clang-format off
// The entities' grid is half the size of the walls'.
static const char project[] = JSON(
    {"defs": {"layers": [{"identifier": "Collisions", "intGridValues": [
        {"value": 3, "identifier": "stone"}, {"value": 2, "identifier": "water"}]}]},
     "levels": [
        {"identifier": "Yard", "fieldInstances": [{"__identifier": "par", "__value": 12}],
         "layerInstances": [
            {"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "entityInstances": [
                {"__identifier": "PlayerStart", "__grid": [3, 2], "px": [24, 16],
                 "__pivot": [0.5, 1], "width": 8, "height": 8},
                {"__identifier": "Enemy", "px": [0, 16], "__pivot": [0, 0], "width": 8, "height": 8,
                 "fieldInstances": [{"__identifier": "patrol", "__value": [{"cx": 3, "cy": 3}]}]},
                {"__identifier": "Chest", "px": [16, 16]}]},
            {"__identifier": "Collisions", "__type": "IntGrid", "__gridSize": 16,
             "__cWid": 3, "__cHei": 2, "intGridCsv": [1, 0, 3, 0, 0, 2]}]},
        {"identifier": "Hall", "layerInstances": [
            {"__identifier": "Ground", "__type": "IntGrid", "__gridSize": 16,
             "__cWid": 2, "__cHei": 1, "intGridCsv": [0, 1]}]},
        {"identifier": "Away", "layerInstances": null, "externalRelPath": "nowhere/Away.ldtkl"},
        {"identifier": "Bare", "layerInstances": [
            {"__identifier": "Collisions", "__type": "IntGrid", "__gridSize": 16,
             "__cWid": 2, "__cHei": 1, "intGridCsv": [0, 0]}]},
        {"identifier": "Huge", "layerInstances": [
            {"__type": "IntGrid", "__gridSize": 8, "__cWid": 1e9, "__cHei": 1e9}]}]});
// clang-format on

TEST(the_first_level_opens_with_its_entities_placed_by_pixel) {
    assert_converted(project, NULL, "route 0: 0,1 1,1/name: Yard/par: 12//#P#/E.w");
}

TEST(walls_may_name_a_value) {
    assert_map(project, &(MapSource){.walls = "stone"}, "..#/..w");
    assert_choice(project, &(MapSource){.walls = "rock"}, "--walls Collisions", "#.#/..w");
}

TEST(a_layer_with_no_telling_name_may_be_wall_or_floor) {
    const MapSource hall = {.level = "hall"};
    assert_choice(project, &hall, "--walls Ground", ".#");
    assert_choice(project, &hall, "--walls 'not Ground'", "#.");
    assert_choice(project, &(MapSource){.level = "bare"}, "--walls Collisions", "..");
}

TEST(a_walkable_value_is_no_wall_whatever_its_layer_is_called) {
    // clang-format off
    const char *text = JSON(
        {"defs": {"layers": [{"identifier": "Collision", "intGridValues": [
            {"value": 1, "identifier": "WALKABLE"}]}]},
         "layerInstances": [{"__identifier": "Collision", "__type": "IntGrid", "__gridSize": 16,
                             "__cWid": 2, "__cHei": 1, "intGridCsv": [0, 1]}]});
    // clang-format on
    assert_choice(text, NULL, "--walls 'not Collision'", "#.");
}

TEST(a_level_that_is_absent_or_huge_is_refused) {
    assert_refused(project, &(MapSource){.level = "Attic"}, 0, "which are Yard, Hall, Away");
    assert_refused(project, &(MapSource){.level = "Away"}, 0, "'nowhere/Away.ldtkl', is missing");
    assert_refused(project, &(MapSource){.level = "Huge"}, 0, "limit");
}

int main(void) {
    if (!COLDTRAIL_EDITORS) {
        return 0; // this build has no such reader
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_level_opens_with_its_entities_placed_by_pixel),
        cmocka_unit_test(walls_may_name_a_value),
        cmocka_unit_test(a_layer_with_no_telling_name_may_be_wall_or_floor),
        cmocka_unit_test(a_walkable_value_is_no_wall_whatever_its_layer_is_called),
        cmocka_unit_test(a_level_that_is_absent_or_huge_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
