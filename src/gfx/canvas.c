#include "gfx/canvas.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#if COLDTRAIL_PNG
#include <SDL_image.h>
#endif

#include "base/memory.h"
#include "gfx/raster.h"
#include "os/output.h"

static const float LEAST_WIDTH = 960, LEAST_HEIGHT = 720;

static Canvas *create(int32_t width, int32_t height, const Theme *theme, bool deferred) {
    Canvas *canvas = must_alloc(1, sizeof *canvas);
    *canvas = (Canvas){
        .theme = theme, .pointer = {-1, -1}, .deferred = deferred, .glyphs = glyphs_create()};
    canvas_resize(canvas, width, height);
    return canvas;
}

Canvas *canvas_create(int32_t width, int32_t height, const Theme *theme) {
    return create(width, height, theme, false);
}

Canvas *canvas_create_deferred(int32_t width, int32_t height, const Theme *theme) {
    return create(width, height, theme, true);
}

static void free_pixels(Canvas *canvas) {
    free(canvas->pixels);
    draw_list_destroy(canvas->list);
}

void canvas_resize(Canvas *canvas, int32_t width, int32_t height) {
    free_pixels(canvas);
    // Rows that are a round number of bytes apart compete for the same places in the cache.
    canvas->pitch = canvas->deferred ? (width | 31) + 17 : width;
    canvas->pixels = must_alloc((int64_t)canvas->pitch * (canvas->deferred ? BAND_HEIGHT : height),
                                sizeof *canvas->pixels);
    canvas->list = draw_list_create(width, height);
    canvas->width = width;
    canvas->height = height;
    canvas_zoom(canvas, 1);
    canvas_clear(canvas);
}

void canvas_zoom(Canvas *canvas, float zoom) {
    canvas->scale =
        zoom * lesser((float)canvas->width / LEAST_WIDTH, (float)canvas->height / LEAST_HEIGHT);
}

void canvas_destroy(Canvas *canvas) {
    if (canvas) {
        glyphs_destroy(canvas->glyphs);
        free_pixels(canvas);
        free(canvas);
    }
}

void canvas_clear(Canvas *canvas) {
    canvas->clip = (PixelBox){0, 0, canvas->width, canvas->height};
    canvas->hotspot_count = 0;
    draw_list_start(canvas->list);
    raster_box(canvas, canvas->clip, canvas->theme->background);
}

Box canvas_bounds(const Canvas *canvas) {
    return (Box){0, 0, (float)canvas->width / canvas->scale, (float)canvas->height / canvas->scale};
}

float canvas_snap(const Canvas *canvas, float units) {
    return floorf(units * canvas->scale + 0.5F) / canvas->scale;
}

float canvas_hairline(const Canvas *canvas) {
    return greater(floorf(canvas->scale), 1) / canvas->scale;
}

static int32_t nearest_pixel(const Canvas *canvas, float units, int32_t low, int32_t high) {
    return (int32_t)clamp(units * canvas->scale + 0.5F, (float)low, (float)high);
}

PixelBox canvas_pixels(const Canvas *canvas, Box box) {
    const PixelBox clip = canvas->clip;
    return (PixelBox){nearest_pixel(canvas, box.x, clip.left, clip.right),
                      nearest_pixel(canvas, box.y, clip.top, clip.bottom),
                      nearest_pixel(canvas, box.x + box.w, clip.left, clip.right),
                      nearest_pixel(canvas, box.y + box.h, clip.top, clip.bottom)};
}

PixelBox canvas_clip(Canvas *canvas, Box box) {
    const PixelBox before = canvas->clip;
    canvas->clip = canvas_pixels(canvas, box);
    return before;
}

bool canvas_add_hotspot(Canvas *canvas, Box box, int32_t id) {
    if (id == 0 || canvas->hotspot_count == MAX_HOTSPOTS) {
        return false;
    }
    canvas->hotspots[canvas->hotspot_count++] = (Hotspot){box, id};
    return box_contains(box, canvas->pointer);
}

int32_t canvas_hotspot_at(const Canvas *canvas, Point point) {
    for (int32_t i = canvas->hotspot_count - 1; i >= 0; i--) {
        if (box_contains(canvas->hotspots[i].box, point)) {
            return canvas->hotspots[i].id;
        }
    }
    return 0;
}

SDL_Surface *canvas_surface(const Canvas *canvas) {
    return must_have(SDL_CreateRGBSurfaceWithFormatFrom(canvas->pixels, canvas->width,
                                                        canvas->height, 32, canvas->width * 4,
                                                        SDL_PIXELFORMAT_RGB888));
}

// Our pictures carry a mark, so that nobody's photograph or drawn maze is taken for one. In a PNG
// it is a text chunk, with its length and CRC, after the header. A BMP has four spare bytes.
static const char png_mark[] = "\0\0\0\x13tEXtSoftware\0Cold Trail\x87\x8b\x18\x5f";
static const char bmp_mark[] = "Cold";
enum { PNG_MARK_AT = 33, PNG_MARK_SIZE = sizeof png_mark - 1 };
enum { BMP_MARK_AT = 6, BMP_MARK_SIZE = sizeof bmp_mark - 1 };

static bool has_png_mark(const char *path, Span head) {
    (void)path;
    return head.size > PNG_MARK_AT + PNG_MARK_SIZE &&
           memcmp(head.at + PNG_MARK_AT, png_mark, PNG_MARK_SIZE) == 0;
}

static bool has_bmp_mark(const char *path, Span head) {
    (void)path;
    return head.size > BMP_MARK_AT && span_starts_with(span_skip(head, BMP_MARK_AT), bmp_mark);
}

static const OutputKind png_picture = {"a picture that Cold Trail made", "\x89PNG", has_png_mark};
static const OutputKind bmp_picture = {"a picture that Cold Trail made", "BM", has_bmp_mark};

// There must be room after the bytes.
static Span add_mark(const OutputKind *kind, char *bytes, size_t size) {
    if (kind == &bmp_picture) {
        memcpy(bytes + BMP_MARK_AT, bmp_mark, BMP_MARK_SIZE);
        return (Span){bytes, size};
    }
    memmove(bytes + PNG_MARK_AT + PNG_MARK_SIZE, bytes + PNG_MARK_AT, size - PNG_MARK_AT);
    memcpy(bytes + PNG_MARK_AT, png_mark, PNG_MARK_SIZE);
    return (Span){bytes, size + PNG_MARK_SIZE};
}

static const OutputKind *picture_kind(const char *path, Error *error) {
    const char *dot = strrchr(path, '.');
    const Span ending = span_of(dot ? dot : "");
    if (span_is(ending, ".bmp")) {
        return &bmp_picture;
    }
    if (!span_is(ending, ".png")) {
        error_at(error, path, 0, "a picture's name must end in .png or .bmp");
        return NULL;
    }
    if (!COLDTRAIL_PNG) {
        error_at(error, path, 0, "this build has no SDL2_image, so it writes only .bmp");
        return NULL;
    }
    return &png_picture;
}

static bool encode(SDL_Surface *surface, const OutputKind *kind, SDL_RWops *stream) {
#if COLDTRAIL_PNG
    if (kind == &png_picture) {
        return IMG_SavePNG_RW(surface, stream, false) == 0;
    }
#endif
    return kind == &bmp_picture && SDL_SaveBMP_RW(surface, stream, false) == 0;
}

bool canvas_save(const Canvas *canvas, const char *path, Error *error) {
    const OutputKind *kind = picture_kind(path, error);
    if (!kind || !output_check(path, kind, error)) {
        return false;
    }
    // More than either format can need. Only the part that is written takes up memory.
    const int32_t room = 5 * (canvas->width + 1) * canvas->height + 4096;
    char *bytes = must_alloc(room + PNG_MARK_SIZE, 1);
    SDL_Surface *surface = canvas_surface(canvas);
    SDL_RWops *stream = must_have(SDL_RWFromMem(bytes, room));
    const bool saved =
        encode(surface, kind, stream)
            ? output_save(path, kind, add_mark(kind, bytes, (size_t)SDL_RWtell(stream)), error)
            : error_at(error, path, 0, "cannot make the picture: %s", SDL_GetError());
    SDL_RWclose(stream);
    SDL_FreeSurface(surface);
    free(bytes);
    return saved;
}
