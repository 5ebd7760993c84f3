#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gfx/widgets.h"
#include "sim/world.h"
#include "support/test.h"
#include "view/time_label.h"

enum { SIDE = 96 };
static const Color black = 0xFF000000, white = 0xFFFFFFFF;

// One unit a pixel, and black.
static Canvas *blank(void) {
    Canvas *canvas = canvas_create(SIDE, SIDE, &dark_theme);
    canvas->scale = 1;
    draw_box(canvas, canvas_bounds(canvas), black);
    return canvas;
}

// In whole pixels' worth of white.
static float ink(const Canvas *canvas) {
    uint32_t sum = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        sum += canvas->pixels[i] & 0xFF;
    }
    return (float)sum / 255;
}

static Point random_point(uint64_t *seed, int32_t margin) {
    const float x = (float)test_random(seed, (SIDE + 2 * margin) * 8) / 8;
    const float y = (float)test_random(seed, (SIDE + 2 * margin) * 8) / 8;
    return (Point){x - (float)margin, y - (float)margin};
}

TEST(a_triangle_puts_down_as_much_ink_as_it_has_area) {
    Canvas *canvas = blank();
    uint64_t seed = 1;
    for (int32_t i = 0; i < 300; i++) {
        const Point p[] = {random_point(&seed, 0), random_point(&seed, 0), random_point(&seed, 0)};
        const float area =
            fabsf((p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[1].y - p[0].y) * (p[2].x - p[0].x)) /
            2;
        draw_box(canvas, canvas_bounds(canvas), black);
        draw_polygon(canvas, p, 3, white);
        assert_float_equal(ink(canvas), area, 1.5F);
    }
    canvas_destroy(canvas);
}

// How far inside a triangle a point is, or less than 0 outside it.
static double depth_in(const Point *p, double x, double y) {
    const double way =
        (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[1].y - p[0].y) * (p[2].x - p[0].x);
    double depth = INFINITY;
    for (int32_t i = 0; i < 3; i++) {
        const Point a = p[i], b = p[(i + 1) % 3];
        const double side = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
        depth = fmin(depth, (way > 0 ? side : -side) / point_distance(a, b));
    }
    return depth;
}

TEST(a_large_triangle_fills_what_is_inside_it_however_far_it_runs_off_the_canvas) {
    enum { WIDTH = 501, HEIGHT = 400 };
    Canvas *canvas = canvas_create(WIDTH, HEIGHT, &dark_theme);
    canvas->scale = 1;
    uint64_t seed = 1;
    for (int32_t i = 0; i < 24; i++) {
        const int32_t margin = i % 2 ? 600 : 100000;
        const Point p[] = {random_point(&seed, 600), random_point(&seed, margin),
                           random_point(&seed, margin)};
        draw_box(canvas, canvas_bounds(canvas), black);
        draw_polygon(canvas, p, 3, white);
        for (int32_t at = 0; at < WIDTH * HEIGHT; at += 7) {
            const Tile pixel = {at % WIDTH, at / WIDTH};
            const double depth = depth_in(p, pixel.x + 0.5, pixel.y + 0.5);
            assert_true(fabs(depth) < 0.8 || canvas->pixels[at] == (depth > 0 ? white : black));
        }
    }
    canvas_destroy(canvas);
}

TEST(a_ring_has_a_hole_and_a_line_has_round_ends) {
    Canvas *canvas = blank();
    draw_ring(canvas, (Point){48, 48}, 30, 4, white);
    assert_float_equal(ink(canvas), TURN * 30 * 4, 8);
    assert_int_equal(canvas->pixels[48 * SIDE + 48], black);

    draw_box(canvas, canvas_bounds(canvas), black);
    draw_line(canvas, (Point){20, 20}, (Point){50, 60}, 10, white);
    assert_float_equal(ink(canvas), 50 * 10 + TURN / 2 * 5 * 5, 4);
    canvas_destroy(canvas);
}

static void scribble(Canvas *canvas, uint64_t seed) {
    const Point p[] = {random_point(&seed, 200), random_point(&seed, 200), random_point(&seed, 9)};
    draw_polygon(canvas, p, 3, 0x80FFFFFF);
    draw_line(canvas, p[0], p[2], 3, white);
    draw_ring(canvas, p[2], 40, 2, white);
    draw_glow(canvas, p[2], 30, white);
    draw_text(canvas, p[2], (TextStyle){.size = 30, .color = white, .align = ALIGN_CENTRE},
              "Ghost");
}

TEST(clipping_changes_nothing_inside_the_clip_and_draws_nothing_outside) {
    Canvas *whole = blank();
    Canvas *clipped = blank();
    const Box window = {21, 30, 40, 33};
    canvas_clip(clipped, window);
    for (uint64_t seed = 0; seed < 200; seed++) {
        draw_box(whole, window, black);
        draw_box(clipped, window, black);
        scribble(whole, seed);
        scribble(clipped, seed);
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            const Tile pixel = {i % SIDE, i / SIDE};
            const bool inside = box_contains(window, (Point){(float)pixel.x, (float)pixel.y});
            const int wanted = inside ? (int)(whole->pixels[i] & 0xFF) : 0;
            assert_in_range(abs((int)(clipped->pixels[i] & 0xFF) - wanted), 0, 3 * inside);
        }
    }
    canvas_destroy(whole);
    canvas_destroy(clipped);
}

TEST(text_counts_characters_not_bytes_and_keeps_to_its_room) {
    Canvas *canvas = blank();
    assert_float_equal(text_width(canvas, 15, "Égout…"), text_width(canvas, 15, "sewers"), 0);
    const TextStyle style = {.size = 15, .color = white, .max_width = 50};
    assert_float_equal(draw_text(canvas, (Point){0, 10}, style, "a very long name"), 45, 0);
    assert_true(ink(canvas) > 0);
    const float line = paragraph_height(canvas, 90, 15, "one");
    assert_float_equal(paragraph_height(canvas, 90, 15, "ten chars! and more"), 2 * line, 0.01F);
    assert_float_equal(paragraph_height(canvas, 90, 15, "abcdefghijklmnopqrstu"), 3 * line, 0.01F);
    canvas_destroy(canvas);
}

TEST(text_looks_the_same_after_the_glyph_cache_has_overflowed) {
    Canvas *canvas = blank();
    TextStyle style = {.size = 20, .color = white};
    draw_text(canvas, (Point){0, 20}, style, "trail");
    const float first = ink(canvas);
    for (int32_t i = 0; i < 2200; i++) {
        const Tile pick = {i % 90, i / 90};
        draw_text(canvas, (Point){-99, 0}, (TextStyle){.size = (float)pick.y + 4}, "%c",
                  '!' + pick.x);
    }
    draw_text(canvas, (Point){0, 60}, style, "trail");
    assert_float_equal(ink(canvas), 2 * first, 0.01F);
    canvas_destroy(canvas);
}

TEST(times_and_counts_read_as_people_write_them) {
    assert_string_equal(label_time(0).text, "0:00.0");
    assert_string_equal(label_time(1479).text, "0:24.6");
    assert_string_equal(label_time(3600).text, "1:00.0");
    assert_string_equal(label_count(999).text, "999");
    assert_string_equal(label_count(4332).text, "4,332");
    assert_string_equal(label_count(-123456).text, "-123,456");
    assert_string_equal(label_count(INT64_MAX).text, "9,223,372,036,854,775,807");
}

static float luminance(Color color) {
    static const float weights[] = {0.0722F, 0.7152F, 0.2126F};
    float sum = 0.05F;
    for (int32_t i = 0; i < 3; i++) {
        sum += weights[i] * powf(((float)(color >> 8 * i & 0xFF) / 255 + 0.055F) / 1.055F, 2.4F);
    }
    return sum;
}

static float contrast(Color a, Color b) {
    return greater(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

// The ratios are those of the Web Content Accessibility Guidelines.
TEST(both_themes_have_enough_contrast) {
    const Theme *const themes[] = {&dark_theme, &light_theme};
    for (int32_t i = 0; i < COUNT_OF(themes); i++) {
        const Theme *theme = themes[i];
        assert_true(contrast(theme->text_faint, theme->background) >= 4.5F);
        assert_true(contrast(theme->text_faint, theme->panel) >= 4.5F);
        assert_true(contrast(theme->panel, theme->accent) >= 4.5F);
        assert_true(contrast(theme->key, theme->floor) >= 3);
        for (GuardState state = 0; state < STATE_COUNT; state++) {
            assert_true(contrast(theme->states[state], theme->floor) >= 3);
        }
    }
}

TEST(a_click_finds_the_button_on_top_and_no_disabled_one) {
    Canvas *canvas = blank();
    draw_button(canvas, (Box){0, 0, 60, 30}, "under", BUTTON_PLAIN, 7);
    draw_button(canvas, (Box){40, 0, 50, 30}, "over", BUTTON_PLAIN, 8);
    draw_button(canvas, (Box){0, 40, 60, 30}, "off", BUTTON_DISABLED, 9);
    assert_int_equal(canvas_hotspot_at(canvas, (Point){10, 10}), 7);
    assert_int_equal(canvas_hotspot_at(canvas, (Point){50, 10}), 8);
    assert_int_equal(canvas_hotspot_at(canvas, (Point){10, 50}), 0);
    canvas_destroy(canvas);
}

// Draws the same shapes for the same seed, but with one of them moved by `shift`.
static void draw_shapes(Canvas *canvas, uint64_t seed, int32_t moved, float shift) {
    canvas_clear(canvas);
    canvas->scale = 3;
    for (int32_t i = 0; i < 24; i++) {
        const Point at = point_moved(random_point(&seed, 10), i == moved ? shift : 0, 0);
        const Point to = point_moved(at, (float)test_random(&seed, 40) - 20, 15);
        const Color color = (Color)test_random(&seed, 1 << 24) | (i % 2 ? black : 0x90000000);
        switch (i % 6) {
        case 0: draw_box(canvas, box_around(at, 20, 9), color); break;
        case 1: draw_ring(canvas, at, 12, 2, color); break;
        case 2: draw_line(canvas, at, to, 1.5F, color); break;
        case 3: draw_glow(canvas, at, 14, color); break;
        case 4: draw_text(canvas, at, (TextStyle){.size = 9, .color = color}, "g%d", i); break;
        default: canvas_clip(canvas, box_inset(canvas_bounds(canvas), (float)i / 3));
        }
    }
}

// Copies the changes to `shown`, and returns how many there were. They have red first.
static int32_t show_changes(Canvas *canvas, uint32_t *shown) {
    int32_t count = 0;
    for (PixelBox part; canvas_paint_next(canvas, &part); count++) {
        for (int32_t y = part.top; y < part.bottom; y++) {
            for (int32_t x = part.left; x < part.right; x++) {
                const uint32_t pixel = canvas->pixels[(y - part.top) * canvas->pitch + x];
                shown[y * canvas->width + x] = __builtin_bswap32(pixel << 8 | pixel >> 24);
            }
        }
    }
    return count;
}

TEST(the_changes_of_a_deferred_canvas_add_up_to_the_same_picture) {
    enum { WIDTH = 301, HEIGHT = 275 };
    static uint32_t shown[WIDTH * HEIGHT];
    Canvas *direct = canvas_create(WIDTH, HEIGHT, &dark_theme);
    Canvas *deferred = canvas_create_deferred(WIDTH, HEIGHT, &dark_theme);
    deferred->red_first = true;
    for (int32_t frame = 0; frame < 90; frame++) {
        draw_shapes(direct, (uint64_t)frame / 30, frame % 30, 0.4F * (float)frame);
        draw_shapes(deferred, (uint64_t)frame / 30, frame % 30, 0.4F * (float)frame);
        show_changes(deferred, shown);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
            assert_int_equal(shown[i], direct->pixels[i]);
        }
        draw_shapes(deferred, (uint64_t)frame / 30, frame % 30, 0.4F * (float)frame);
        assert_int_equal(show_changes(deferred, shown), 0);
    }
    canvas_destroy(direct);
    canvas_destroy(deferred);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_triangle_puts_down_as_much_ink_as_it_has_area),
        cmocka_unit_test(
            a_large_triangle_fills_what_is_inside_it_however_far_it_runs_off_the_canvas),
        cmocka_unit_test(a_ring_has_a_hole_and_a_line_has_round_ends),
        cmocka_unit_test(clipping_changes_nothing_inside_the_clip_and_draws_nothing_outside),
        cmocka_unit_test(the_changes_of_a_deferred_canvas_add_up_to_the_same_picture),
        cmocka_unit_test(text_counts_characters_not_bytes_and_keeps_to_its_room),
        cmocka_unit_test(text_looks_the_same_after_the_glyph_cache_has_overflowed),
        cmocka_unit_test(times_and_counts_read_as_people_write_them),
        cmocka_unit_test(both_themes_have_enough_contrast),
        cmocka_unit_test(a_click_finds_the_button_on_top_and_no_disabled_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
