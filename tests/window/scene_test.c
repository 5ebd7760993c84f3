#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "replay/format/fields.h"
#include "sim/guard/senses.h"
#include "sim/player/bot.h"
#include "sim/sight.h"
#include "support/game.h"
#include "support/test.h"
#include "view/figures.h"
#include "view/game/scene.h"
#include "view/scenery.h"

typedef struct Picture {
    Canvas *canvas;
    Camera camera;
} Picture;

static Picture picture_of(const Scene *scene, float blend) {
    Canvas *canvas = canvas_create(960, 720, &dark_theme);
    const SceneLayout layout = scene_layout(canvas, false);
    return (Picture){canvas, draw_scene(canvas, scene, &layout, blend)};
}

static Picture picture_now(const World *world) {
    Scene *scene = scene_create(world, "test");
    const Picture picture = picture_of(scene, 1);
    scene_destroy(scene);
    return picture;
}

static Color color_at(const Picture *picture, Vec position) {
    const Point at = camera_point(&picture->camera, position);
    return picture->canvas->pixels[(int32_t)at.y * picture->canvas->width + (int32_t)at.x];
}

// Whether the guard's sight of a point is the same a few pixels to every side.
static bool clear_cut(const Game *game, Vec at) {
    for (int32_t degrees = 0; degrees < 360; degrees += 45) {
        const Vec near = vec_add(at, vec_from_angle(degrees, TILE_UNITS / 10));
        if (guard_sees(game->world, game->guard, near) !=
            guard_sees(game->world, game->guard, at)) {
            return false;
        }
    }
    return true;
}

TEST(the_cone_that_is_drawn_is_the_cone_that_the_guard_sees) {
    Game game = game_start(".............../"
                           "....#....#...../"
                           ".......w......./"
                           "...#...E..##.../"
                           "......#......../"
                           ".....#...#...../"
                           "..............P",
                           "sight_range=6");
    int32_t lit = 0;
    for (int32_t heading = 0; heading < 360; heading += 50) {
        game.guard->heading = heading;
        game.level->tuning.sight_range = 0;
        const Picture dark = picture_now(game.world);
        game.level->tuning.sight_range = 6 * TILE_UNITS;
        const Picture light = picture_now(game.world);
        uint64_t seed = (uint64_t)heading;
        for (int32_t i = 0; i < 1500; i++) {
            const Vec at = {test_random(&seed, 13 * TILE_UNITS) + TILE_UNITS / 4,
                            test_random(&seed, 6 * TILE_UNITS) + TILE_UNITS / 4};
            if (clear_cut(&game, at) && !vec_within(at, game.guard->at, TILE_UNITS)) {
                const bool seen = guard_sees(game.world, game.guard, at);
                assert_int_equal(color_at(&light, at) != color_at(&dark, at), seen);
                lit += seen;
            }
        }
        canvas_destroy(dark.canvas);
        canvas_destroy(light.canvas);
    }
    assert_true(lit > 500);
    game_end(&game);
}

// Where two pictures of one size differ, as places in the world. Returns how many there are.
static int32_t differences(const Picture *a, const Picture *b, Vec *places, int32_t room) {
    const int32_t width = a->canvas->width;
    int32_t count = 0;
    for (int32_t i = 0; i < width * a->canvas->height; i++) {
        if (a->canvas->pixels[i] != b->canvas->pixels[i]) {
            const int32_t row = i / width;
            assert_in_range(count, 0, room - 1);
            places[count++] =
                camera_position(&a->camera, (Point){(float)(i % width) + 0.5F, (float)row + 0.5F});
        }
    }
    canvas_destroy(a->canvas);
    canvas_destroy(b->canvas);
    return count;
}

enum { MAX_PLACES = 1 << 15 };

TEST(the_guards_inside_a_noise_ring_are_exactly_those_that_heard) {
    static Vec ring[MAX_PLACES];
    uint64_t seed = 1;
    int32_t judged[2] = {0};
    for (int32_t round = 0; round < 12; round++) {
        char sets[96];
        snprintf(sets, sizeof sets, "sight_range=0 call_range=0 noise_range=%d.%d", 3 + round % 5,
                 round);
        Game game = game_random(&seed, 25, 19, "........#E", sets);
        Scene *scene = scene_create(game.world, "test");
        World *then = world_create(game.level, 1);
        world_snapshot(then, game.world);
        game_run(&game, 1, INPUT_DASH);
        const Vec noise = game.player->at;
        for (int32_t tick = 0; tick < 12; tick++) {
            scene_advance(scene, game.world);
            game_run(&game, 1, 0);
        }
        scene_advance(scene, game.world);
        const Picture with = picture_of(scene, 1);
        scene->ripples = (Ripples){0};
        const Picture without = picture_of(scene, 1);

        const int32_t count = differences(&with, &without, ring, MAX_PLACES);
        int32_t outer = 0;
        for (int32_t i = 0; i < count; i++) {
            outer = (int32_t)greater((float)outer, (float)vec_length(vec_sub(ring[i], noise)));
        }
        for (int32_t i = 0; i < game.world->guard_count; i++) {
            const int32_t inside = outer - vec_length(vec_sub(then->guards[i].at, noise));
            const BeliefSource source = game.world->guards[i].belief.source;
            const bool on_the_line = inside >= 0 && inside < TILE_UNITS / 12;
            if (!on_the_line && source != SOURCE_TOUCH) {
                assert_int_equal(source == SOURCE_NOISE, inside > 0);
                judged[inside > 0]++;
            }
        }
        world_destroy(then);
        scene_destroy(scene);
        game_end(&game);
    }
    assert_true(judged[false] > 50 && judged[true] > 50);
}

// Fails unless each of `these`, but for those under a figure at either end, is near one of `those`.
static void assert_all_near(const Vec *these, int32_t count, const Vec *those, int32_t others,
                            const Vec ends[2], int32_t reach) {
    for (const Vec *at = these; at < these + count; at++) {
        bool near = vec_within(*at, ends[0], 3 * TILE_UNITS / 2) ||
                    vec_within(*at, ends[1], 3 * TILE_UNITS / 2);
        for (int32_t i = 0; i < others && !near; i++) {
            near = vec_within(*at, those[i], reach);
        }
        assert_true(near);
    }
}

// The timer is off, so this is one plan. A later one may cut a corner sooner, having come into view
// of what lies beyond it, and then the dots change too.
TEST(a_lone_guard_walks_the_route_that_is_drawn) {
    static Vec dots[MAX_PLACES], steps[MAX_PLACES];
    uint64_t seed = 2;
    int32_t walked = 0;
    for (int32_t round = 0; round < 40; round++) {
        enum { WIDTH = 21, HEIGHT = 14 };
        char map[WIDTH * HEIGHT];
        for (int32_t i = 0; i < COUNT_OF(map); i++) {
            map[i] =
                (char)(i % WIDTH == WIDTH - 1 ? '/' : "............##~="[test_random(&seed, 16)]);
        }
        map[0] = 'E';
        memcpy(map + sizeof map - 2, "P", 2);
        Game game = game_start(map, HUNT "replan_min=9999 replan_max=9999 guard_moves=%d smooth=%d",
                               round % 2 ? 8 : 4, round % 5 > 0);
        game_run(&game, 1 + test_random(&seed, 40), 0);
        const Plan plan = game.guard->plan;
        const Picture with = picture_now(game.world);
        game.guard->plan.route.waypoint = plan.route.length;
        const Picture without = picture_now(game.world);
        game.guard->plan = plan;

        const int32_t dot_count = differences(&with, &without, dots, MAX_PLACES);
        const Vec ends[] = {game.guard->at, game.player->at};
        int32_t count = 0;
        while (plan.found && !vec_within(game.guard->at, ends[1], TILE_UNITS)) {
            assert_in_range(count, 0, MAX_PLACES - 1);
            game_run(&game, 1, 0);
            steps[count++] = game.guard->at;
        }
        if (plan.found) { // dots are a third of a tile apart, and a sixth wide
            assert_all_near(steps, count, dots, dot_count, ends, TILE_UNITS / 4);
            assert_all_near(dots, dot_count, steps, count, ends, TILE_UNITS / 6);
            walked++;
        }
        game_end(&game);
    }
    assert_true(walked > 25);
}

static bool is_red(Color color) {
    return (color >> 16 & 0xFF) > (color & 0xFF);
}

TEST(a_wind_up_paints_the_ground_on_which_the_lunge_will_hit) {
    Game game = game_start("............/"
                           "E...P......./"
                           "............",
                           "alarm=1");
    RUN_UNTIL(&game, 0, game.guard->phase == PHASE_WINDUP, 200);
    const Picture picture = picture_now(game.world);
    const Vec ahead = tile_to_world((Tile){7, 1});
    assert_true(is_red(color_at(&picture, vec_add(ahead, (Vec){0, TOUCH_RANGE * 9 / 10}))));
    assert_false(is_red(color_at(&picture, vec_add(ahead, (Vec){0, TOUCH_RANGE * 11 / 10}))));
    assert_false(is_red(color_at(&picture, tile_to_world((Tile){10, 1}))));
    canvas_destroy(picture.canvas);
    game_end(&game);
}

// Runs until a cue comes, and returns all that came on the way.
static Cues cues_until(Game *game, Scene *scene, Input input, Cue cue) {
    Cues cues = 0;
    for (int32_t i = 0; !(cues >> cue & 1); i++) {
        assert_in_range(i, 0, 600);
        game_run(game, 1, input);
        scene_advance(scene, game->world);
        for (int32_t event = 0; event < scene->events.count; event++) {
            cues |= event_cues(&scene->events.items[event]);
        }
    }
    return cues;
}

TEST(cues_come_from_comparing_ticks) {
    Game game = game_start("E....P.......", "alarm=1 player_health=1");
    Scene *scene = scene_create(game.world, "test");
    assert_int_equal(cues_until(&game, scene, 0, CUE_WINDUP),
                     1 << CUE_ALARM | 1 << CUE_CALL | 1 << CUE_WINDUP);
    assert_int_equal(cues_until(&game, scene, 0, CUE_LOST),
                     1 << CUE_LUNGE | 1 << CUE_HIT | 1 << CUE_LOST);
    scene_advance(scene, game.world);
    assert_int_equal(scene->events.count, 0);
    scene_destroy(scene);
    game_end(&game);

    game = game_start("Pk..X", "key_ticks=0");
    scene = scene_create(game.world, "test");
    assert_int_equal(cues_until(&game, scene, INPUT_RIGHT, CUE_WON),
                     1 << CUE_KEY | 1 << CUE_EXIT_OPEN | 1 << CUE_WON);
    scene_destroy(scene);
    game_end(&game);
}

TEST(a_jump_in_time_makes_no_sound_and_leaves_no_sparks) {
    Game game = game_start("E....P.......", "alarm=1");
    Scene *scene = scene_create(game.world, "test");
    cues_until(&game, scene, 0, CUE_HIT);
    game_run(&game, 200, 0);
    scene_advance(scene, game.world);
    assert_int_equal(scene->events.count, 0);
    assert_int_equal(scene->effects.count, 0);
    scene_destroy(scene);
    game_end(&game);
}

TEST(a_frame_between_two_ticks_shows_the_player_between_two_places) {
    Game game = game_start("P.........", "player_speed=120");
    Scene *scene = scene_create(game.world, "test");
    game_run(&game, 1, INPUT_RIGHT); // two tiles
    scene_advance(scene, game.world);
    for (int32_t half = 0; half <= 2; half++) {
        const Picture picture = picture_of(scene, (float)half / 2);
        const Vec chin = vec_add(tile_to_world((Tile){half, 0}), (Vec){0, TILE_UNITS / 5});
        assert_int_equal(color_at(&picture, chin), dark_theme.player);
        canvas_destroy(picture.canvas);
    }
    scene_destroy(scene);
    game_end(&game);
}

TEST(the_camera_keeps_the_player_in_view_and_finds_their_tile_on_any_map) {
    Canvas *canvas = canvas_create(800, 600, &dark_theme);
    const Box area = scene_layout(canvas, true).board;
    uint64_t seed = 1;
    for (int32_t i = 0; i < 3000; i++) {
        const int32_t limit = i % 2 ? GRID_MAX_SIDE : 70;
        const Level level = {.width = 1 + test_random(&seed, limit),
                             .height = 1 + test_random(&seed, limit)};
        const Tile tile = {test_random(&seed, level.width), test_random(&seed, level.height)};
        const Camera camera = camera_follow(canvas, area, &level, tile_to_world(tile));
        const Point at = camera_point(&camera, tile_to_world(tile));
        const TileRange view = camera_visible(&camera, level.width, level.height);
        assert_true(box_contains(area, at));
        assert_true(tile_equal(camera_tile_at(&camera, at), tile));
        assert_in_range((view.end.x - view.first.x) * (view.end.y - view.first.y), 1, 2000);
    }
    canvas_destroy(canvas);
}

TEST(the_camera_keeps_up_with_the_fastest_player) {
    char row[602] = "P";
    memset(row + 1, '.', 600);
    Game game = game_start(row, "player_speed=120 dash_distance=120 dash_ticks=1");
    Scene *scene = scene_create(game.world, "test");
    for (int32_t i = 0; i < 100; i++) {
        game_run(&game, 1, INPUT_RIGHT | INPUT_DASH);
        scene_advance(scene, game.world);
        assert_true(vec_within(scene_focus(scene, 1), game.player->at, 6 * TILE_UNITS));
    }
    scene_destroy(scene);
    game_end(&game);
}

TEST(drawing_random_play_with_extreme_tuning_leaves_the_world_alone) {
    static const char *const tunings[] = {
        "sight_angle=360 sight_range=4096", "sight_angle=1 key_ticks=0 dash_cooldown=0",
        "alarm=1 chase_speed=120 lunge_overshoot=120 lunge_range=120 player_health=1000000",
        "replan_min=1000000000 replan_max=1000000000 replan_distance=8192 alarm=1",
        "guard_health=1 alarm=1 flee_speed=0"};
    Canvas *canvas = canvas_create(200, 200, &light_theme);
    for (int32_t i = 0; i < COUNT_OF(tunings); i++) {
        Game game = game_start("P.k.a.#..E/.=.~w.A.K./+..EE.#..X", "%s", tunings[i]);
        Scene *scene = scene_create(game.world, "test");
        Wanderer wanderer = {.random = (uint64_t)i};
        scene->shake = true;
        for (int32_t tick = 0; tick < 300; tick++) {
            game_run(&game, 1, wanderer_input(&wanderer, game.world));
            const uint64_t hash = world_hash(game.world);
            const SceneLayout layout = scene_layout(canvas, tick % 2);
            scene_advance(scene, game.world);
            scene->selected = tick % 5 - 1;
            if (tick % 3 == 0) {
                draw_scene(canvas, scene, &layout, (float)(tick % 4) / 3);
            }
            assert_int_equal(world_hash(game.world), hash);
        }
        scene_destroy(scene);
        game_end(&game);
    }
    canvas_destroy(canvas);
}

TEST(no_floor_shows_outside_the_rounded_corners_of_the_board) {
    Game game = game_start("#####/#P.E#/#####", "");
    const Picture picture = picture_now(game.world);
    const PixelBox map =
        canvas_pixels(picture.canvas, camera_map_box(&picture.camera, game.world->level));
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t x = corner % 2 ? map.left : map.right - 1;
        const int32_t y = corner / 2 ? map.top : map.bottom - 1;
        assert_int_equal(picture.canvas->pixels[y * picture.canvas->width + x],
                         dark_theme.background);
    }
    canvas_destroy(picture.canvas);
    game_end(&game);
}

TEST(no_floor_shows_where_water_meets_a_wall) {
    Game game = game_start("#########/#www#P.E#/#w#w#...#/#www#...#/#########", "");
    const Picture picture = picture_now(game.world);
    Box moat = camera_tile_box(&picture.camera, (Tile){1, 1});
    moat.w = moat.h = 3 * moat.w;
    const PixelBox box = canvas_pixels(picture.canvas, moat);
    for (int32_t y = box.top; y < box.bottom; y++) {
        for (int32_t x = box.left; x < box.right; x++) {
            assert_int_not_equal(picture.canvas->pixels[y * picture.canvas->width + x],
                                 dark_theme.floor);
        }
    }
    canvas_destroy(picture.canvas);
    game_end(&game);
}

TEST(the_ink_of_a_sign_never_meets_the_wall_behind_it) {
    const Color wall = scenery_theme(&light_theme, SCENERY_FOUNDRY).wall;
    const Color ink = light_theme.states[STATE_CHASE];
    Canvas *canvas = canvas_create(64, 64, &light_theme);
    canvas->scale = 1;
    draw_box(canvas, canvas_bounds(canvas), wall);
    draw_sign_figure(canvas, (Point){32, 32}, 24, "?", ink);
    int32_t inked = 0;
    for (const uint32_t *at = canvas->pixels + 128; at < canvas->pixels + 62 * 64; at++) {
        inked += *at == ink;
        assert_false(*at == ink &&
                     (at[-2] == wall || at[2] == wall || at[-128] == wall || at[128] == wall));
    }
    assert_true(inked > 20);
    canvas_destroy(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cone_that_is_drawn_is_the_cone_that_the_guard_sees),
        cmocka_unit_test(the_guards_inside_a_noise_ring_are_exactly_those_that_heard),
        cmocka_unit_test(a_lone_guard_walks_the_route_that_is_drawn),
        cmocka_unit_test(a_wind_up_paints_the_ground_on_which_the_lunge_will_hit),
        cmocka_unit_test(no_floor_shows_outside_the_rounded_corners_of_the_board),
        cmocka_unit_test(no_floor_shows_where_water_meets_a_wall),
        cmocka_unit_test(the_ink_of_a_sign_never_meets_the_wall_behind_it),
        cmocka_unit_test(cues_come_from_comparing_ticks),
        cmocka_unit_test(a_jump_in_time_makes_no_sound_and_leaves_no_sparks),
        cmocka_unit_test(a_frame_between_two_ticks_shows_the_player_between_two_places),
        cmocka_unit_test(the_camera_keeps_the_player_in_view_and_finds_their_tile_on_any_map),
        cmocka_unit_test(the_camera_keeps_up_with_the_fastest_player),
        cmocka_unit_test(drawing_random_play_with_extreme_tuning_leaves_the_world_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
