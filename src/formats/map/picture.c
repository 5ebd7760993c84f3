// A PNG picture, with a tile for each pixel.
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/map_reader.h"
#include "formats/map/pattern.h"

typedef enum Shade { SHADE_BLACK, SHADE_DARK, SHADE_LIGHT, SHADE_WHITE, SHADE_COUNT } Shade;

// Far more than the widest row takes. Data past the last row would be unpacked for nothing.
enum { MAX_ROW_BYTES = 1 << 17, CHANNELS = 4 };

typedef struct Picture {
    MapReader *reader;
    Span rest;
    size_t allowance; // of bytes, before the next row must be done
    uint8_t *pixels;
} Picture;

static void take_bytes(png_structp png, png_bytep bytes, size_t size) {
    Picture *picture = png_get_io_ptr(png);
    if (size > picture->rest.size || size > picture->allowance) {
        png_error(png, size > picture->rest.size ? "it is cut short" : "it holds too much data");
    }
    memcpy(bytes, picture->rest.at, size);
    picture->rest = span_skip(picture->rest, size);
    picture->allowance -= size;
}

static void on_error(png_structp png, png_const_charp cause) {
    const Picture *picture = png_get_error_ptr(png);
    READER_FAIL(picture->reader, 0, "the picture cannot be read: %s", cause);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp cause) {
    (void)png, (void)cause;
}

static bool read_pixels(png_structp png, png_infop info, Picture *picture) {
    MapReader *reader = picture->reader;
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_read_fn(png, picture, take_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); // text may be a bomb too
    png_read_info(png, info);
    const uint32_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    if (width > GRID_MAX_SIDE || height > GRID_MAX_SIDE) {
        return READER_FAIL(reader, 0,
                           "the picture is %u by %u pixels, but the limit is %d each way", width,
                           height, GRID_MAX_SIDE);
    }
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    const int32_t passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    reader->level = level_create((int32_t)width, (int32_t)height);
    picture->pixels = must_alloc(width * height, CHANNELS);
    for (uint32_t row = 0; row < (uint32_t)passes * height; row++) {
        picture->allowance = MAX_ROW_BYTES;
        png_read_row(png, picture->pixels + (size_t)(row % height) * width * CHANNELS, NULL);
    }
    return true;
}

// As it looks on white paper.
static Shade shade_of(const uint8_t *pixel) {
    int32_t low = UINT8_MAX, high = 0;
    for (int32_t i = 0; i < 3; i++) {
        const int32_t value = UINT8_MAX - (UINT8_MAX - pixel[i]) * pixel[3] / UINT8_MAX;
        low = value < low ? value : low;
        high = value > high ? value : high;
    }
    return high < 64                ? SHADE_BLACK
           : low >= 192             ? SHADE_WHITE
           : low + high < UINT8_MAX ? SHADE_DARK
                                    : SHADE_LIGHT;
}

// Whether the floor may be the dark part: it is most of the picture, inside a light border, or else
// it is what joins two coloured pixels.
static bool is_inside_out(Pattern shades, Pattern ground, int32_t dark, int32_t others) {
    return (5 * dark > 3 * ground.width * ground.height &&
            pattern_is_walled(ground, TERRAIN_FLOOR)) ||
           (others == 2 && !pattern_has_border(shades, SHADE_BLACK) &&
            pattern_leads_through(shades, SHADE_WHITE, SHADE_BLACK));
}

// Asks, unless the dark pixels are plainly the walls.
static bool confirm_dark(MapReader *reader, const uint8_t *shades,
                         const int32_t counts[SHADE_COUNT]) {
    const Pattern pattern = {reader->level->width, reader->level->height, reader->level->terrain};
    const int32_t dark = counts[SHADE_BLACK] + counts[SHADE_DARK];
    const int32_t others = counts[SHADE_DARK] + counts[SHADE_LIGHT];
    if (is_inside_out((Pattern){pattern.width, pattern.height, shades}, pattern, dark, others)) {
        reader_offer(reader, "walls", "white", "white is wall");
        reader_offer(reader, "walls", "black", "black is wall");
        return reader_ask(reader, 0, "this looks like white walls on a black floor");
    }
    // Other pixels are smoothed edges or marks, if they leave the floor joined.
    const bool few = 5 * others <= counts[SHADE_WHITE] && 2 * counts[SHADE_LIGHT] <= dark;
    if (others == 0 || (few && pattern_is_joined(pattern, TERRAIN_WALL))) {
        return true;
    }
    reader_offer(reader, "walls", "black", "only black is wall");
    reader_offer(reader, "walls", "dark", "all that is dark is wall");
    reader_offer(reader, "walls", "light", "all that is light is wall");
    return reader_ask(reader, 0, "%d of its pixels are neither black nor white", others);
}

static bool fill_level(const Picture *picture) {
    static const char *const names[SHADE_COUNT] = {"black", "dark", "light", "white"};
    MapReader *reader = picture->reader;
    const char *given = reader->source->walls;
    const int32_t walls =
        given ? choice_read("--walls shade", span_of(given), names, SHADE_COUNT, reader->error)
              : SHADE_DARK;
    int32_t counts[SHADE_COUNT] = {0};
    for (int32_t i = 0; walls >= 0 && i < reader->level->width * reader->level->height; i++) {
        const int32_t shade = (int32_t)shade_of(&picture->pixels[(size_t)i * CHANNELS]);
        const bool wall = walls <= SHADE_DARK ? shade <= walls : shade >= walls;
        reader->level->terrain[i] = wall ? TERRAIN_WALL : TERRAIN_FLOOR;
        counts[shade]++;
        picture->pixels[i] = (uint8_t)shade; // over a pixel that has been read
    }
    if (walls < 0 || (!given && !confirm_dark(reader, picture->pixels, counts))) {
        return false;
    }
    reader_note(reader, "a pixel is a tile, and %s is wall",
                names[given || counts[SHADE_DARK] > 0 ? walls : SHADE_BLACK]);
    reader_doubt(reader, given ? "" : "if white is wall in this picture, give --walls white");
    return true;
}

bool picture_read(MapReader *reader) {
    Picture picture = {reader, reader->bytes, SIZE_MAX, NULL};
    png_structp png =
        must_have(png_create_read_struct(PNG_LIBPNG_VER_STRING, &picture, on_error, on_warning));
    png_infop info = must_have(png_create_info_struct(png));
    const bool ok = read_pixels(png, info, &picture) && fill_level(&picture);
    png_destroy_read_struct(&png, &info, NULL);
    free(picture.pixels);
    return ok;
}
