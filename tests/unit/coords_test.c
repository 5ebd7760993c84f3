#include "support/test.h"

#include <math.h>

#include "agent/coords.h"

TEST(a_position_left_of_the_map_is_in_tile_minus_one) {
    assert_true(tile_equal(world_to_tile((Vec){-5, -5}), (Tile){-1, -1}));
    assert_true(tile_equal(world_to_tile((Vec){-TILE_UNITS, -TILE_UNITS - 1}), (Tile){-1, -2}));
    assert_true(tile_equal(world_to_tile((Vec){TILE_UNITS - 1, TILE_UNITS}), (Tile){0, 1}));
}

TEST(a_tile_converts_to_its_centre_and_back) {
    assert_true(vec_equal(tile_to_world((Tile){3, 1}), (Vec){210000, 90000}));
    for (int32_t x = -3; x <= GRID_MAX_SIDE; x++) {
        assert_true(tile_equal(world_to_tile(tile_to_world((Tile){x, -x})), (Tile){x, -x}));
    }
}

TEST(length_is_the_square_root_rounded_down) {
    uint64_t seed = 1;
    for (int32_t i = 0; i < 20000; i++) {
        const int32_t bound = 2 << test_random(&seed, 29);
        const Vec v = {test_random(&seed, bound) - bound / 2,
                       test_random(&seed, bound) - bound / 2};
        const int64_t length = vec_length(v);
        assert_true(length * length <= vec_dot(v, v));
        assert_true((length + 1) * (length + 1) > vec_dot(v, v));
    }
}

TEST(angles_agree_with_the_maths_library) {
    for (int32_t degrees = -400; degrees <= 400; degrees++) {
        const Vec v = vec_from_angle(degrees, 10000);
        assert_true(fabs(v.x - 10000 * cos(degrees * M_PI / 180)) < 20);
        assert_true(fabs(v.y - 10000 * sin(degrees * M_PI / 180)) < 20);
    }
}

TEST(a_segment_is_near_a_point_that_neither_end_is_near) {
    assert_true(segment_within((Vec){0, 0}, (Vec){1000, 0}, (Vec){500, 100}, 100));
    assert_false(segment_within((Vec){0, 0}, (Vec){1000, 0}, (Vec){500, 101}, 100));
    assert_false(segment_within((Vec){0, 0}, (Vec){1000, 0}, (Vec){1101, 0}, 100));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_left_of_the_map_is_in_tile_minus_one),
        cmocka_unit_test(a_tile_converts_to_its_centre_and_back),
        cmocka_unit_test(length_is_the_square_root_rounded_down),
        cmocka_unit_test(angles_agree_with_the_maths_library),
        cmocka_unit_test(a_segment_is_near_a_point_that_neither_end_is_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
