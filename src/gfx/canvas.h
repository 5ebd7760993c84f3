// A picture in memory. Everything is drawn into one of these, which a window then shows or
// canvas_save() writes, so drawing needs no display and looks the same everywhere.
//
// Positions and sizes are in units, not pixels. A canvas is at least 960 by 720 units whatever
// its pixels, and at 1280x720 a unit is a pixel.
#pragma once

#include "base/error.h"
#include "gfx/geometry.h"
#include "gfx/theme.h"

// A place where a click means something. Widgets add them as they are drawn.
typedef struct Hotspot {
    Box box;
    int32_t id; // never 0
} Hotspot;

// Pixels from left up to but not including right, and likewise from top to bottom.
typedef struct PixelBox {
    int32_t left, top, right, bottom;
} PixelBox;

enum { MAX_HOTSPOTS = 128, BAND_HEIGHT = 32 };

typedef struct DrawList DrawList;
typedef struct Glyphs Glyphs;

typedef struct Canvas {
    uint32_t *pixels;      // 0xFFRRGGBB, in rows that are `pitch` apart
    int32_t pitch;         // the width, unless it is deferred
    int32_t width, height; // in pixels
    float scale;           // pixels a unit; a picture with a layout of its own may set it
    const Theme *theme;
    PixelBox clip;

    Point pointer; // for widgets to light up under
    Hotspot hotspots[MAX_HOTSPOTS];
    int32_t hotspot_count;

    bool deferred;
    bool red_first; // set it for pixels that are 0xFFBBGGRR, as a browser wants them

    DrawList *list;
    Glyphs *glyphs;
} Canvas;

// Sizes are in pixels.
Canvas *canvas_create(int32_t width, int32_t height, const Theme *theme);

// For a window, which shows one frame after another and keeps the last. Each must start with
// canvas_clear(), and is painted only by canvas_paint_next().
Canvas *canvas_create_deferred(int32_t width, int32_t height, const Theme *theme);

void canvas_resize(Canvas *canvas, int32_t width, int32_t height);
void canvas_destroy(Canvas *canvas);

// Makes everything this many times its usual size, which leaves fewer units to lay it out in.
void canvas_zoom(Canvas *canvas, float zoom);

// Starts a picture: the theme's background, no clip and no hotspots.
void canvas_clear(Canvas *canvas);

// Paints the next part of a deferred canvas that differs from its last frame, if one is left. The
// pixels hold only BAND_HEIGHT rows, from the part's top, so copy each part before the next.
bool canvas_paint_next(Canvas *canvas, PixelBox *part);

// The last frame is lost, so all of this one differs from it.
void canvas_forget(Canvas *canvas);

// The whole canvas, in units.
Box canvas_bounds(const Canvas *canvas);

// The nearest length or position that is a whole number of pixels.
float canvas_snap(const Canvas *canvas, float units);

// The width of the thinnest line: about a unit, in whole pixels.
float canvas_hairline(const Canvas *canvas);

// The pixels of a box that are inside the clip.
PixelBox canvas_pixels(const Canvas *canvas, Box box);

// Narrows drawing to a box. Returns the clip to assign back to canvas->clip afterwards.
PixelBox canvas_clip(Canvas *canvas, Box box);

// Adds a hotspot, unless the id is 0, and says whether the pointer is over it.
bool canvas_add_hotspot(Canvas *canvas, Box box, int32_t id);

// The id of the hotspot drawn last at a point, or 0.
int32_t canvas_hotspot_at(const Canvas *canvas, Point point);

// The pixels as SDL sees them, not copied. The caller frees the surface.
struct SDL_Surface *canvas_surface(const Canvas *canvas);

// Writes a PNG or a BMP, as the name ends. It replaces only a picture that it wrote.
bool canvas_save(const Canvas *canvas, const char *path, Error *error);
