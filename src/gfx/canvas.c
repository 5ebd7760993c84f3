#include "gfx/canvas.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if COLDTRAIL_PNG
#include <SDL_image.h>
#endif

#include "base/memory.h"
#include "gfx/glyphs.h"
#include "gfx/raster.h"

enum { LEAST_WIDTH = 960, LEAST_HEIGHT = 720 };

Canvas *canvas_create(int32_t width, int32_t height, const Theme *theme) {
    Canvas *canvas = must_alloc(1, sizeof *canvas);
    canvas->theme = theme;
    canvas->pointer = (Point){-1, -1};
    canvas->glyphs = glyphs_create();
    canvas_resize(canvas, width, height);
    return canvas;
}

void canvas_resize(Canvas *canvas, int32_t width, int32_t height) {
    free(canvas->pixels);
    free(canvas->cells);
    canvas->pixels = must_alloc((int64_t)width * height, sizeof *canvas->pixels);
    canvas->cells = must_alloc((int64_t)(width + SPARE_CELLS) * height, sizeof *canvas->cells);
    canvas->width = width;
    canvas->height = height;
    canvas->scale = lesser((float)width / LEAST_WIDTH, (float)height / LEAST_HEIGHT);
    canvas_clear(canvas);
}

void canvas_destroy(Canvas *canvas) {
    if (canvas) {
        glyphs_destroy(canvas->glyphs);
        free(canvas->pixels);
        free(canvas->cells);
        free(canvas);
    }
}

void canvas_clear(Canvas *canvas) {
    canvas->clip = (PixelBox){0, 0, canvas->width, canvas->height};
    canvas->hotspot_count = 0;
    raster_box(canvas, canvas->clip, canvas->theme->background);
}

Box canvas_bounds(const Canvas *canvas) {
    return (Box){0, 0, (float)canvas->width / canvas->scale, (float)canvas->height / canvas->scale};
}

float canvas_snap(const Canvas *canvas, float units) {
    return floorf(units * canvas->scale + 0.5F) / canvas->scale;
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

// SDL_image does not notice a failed write, so the stream is ours and is checked at the end.
static bool write_picture(const Canvas *canvas, FILE *file, bool png) {
    SDL_Surface *surface = canvas_surface(canvas);
    SDL_RWops *stream = must_have(SDL_RWFromFP(file, SDL_FALSE));
#if COLDTRAIL_PNG
    const int result =
        png ? IMG_SavePNG_RW(surface, stream, true) : SDL_SaveBMP_RW(surface, stream, true);
#else
    const int result = SDL_SaveBMP_RW(surface, stream, true);
    (void)png;
#endif
    SDL_FreeSurface(surface);
    const bool written = result == 0 && !ferror(file);
    return fclose(file) == 0 && written;
}

bool canvas_save(const Canvas *canvas, const char *path, Error *error) {
    const char *ending = strrchr(path, '.');
    const bool png = ending && SDL_strcasecmp(ending, ".png") == 0;
    if (!png && !(ending && SDL_strcasecmp(ending, ".bmp") == 0)) {
        return error_at(error, path, 0, "a picture's name must end in .png or .bmp");
    }
    if (png && !COLDTRAIL_PNG) {
        return error_at(error, path, 0, "this build has no SDL2_image, so it writes only .bmp");
    }
    FILE *file = fopen(path, "wb");
    return (file && write_picture(canvas, file, png)) ||
           error_at(error, path, 0, "cannot write the picture: %s", strerror(errno));
}
