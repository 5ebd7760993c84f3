// Where the level lies on the canvas.
#pragma once

#include "gfx/canvas.h"
#include "sim/world.h"

typedef struct Camera {
    Box area;     // the part of the canvas that shows the level
    Point origin; // the top left corner of tile 0,0, which may be far outside the area
    float tile;   // a tile's side in units
} Camera;

// Tiles from `first` up to but not including `end`, on both axes.
typedef struct TileRange {
    Tile first, end;
} TileRange;

// Tiles of about this size, with `focus` as near the centre as the map's edges allow.
Camera camera_on(const Canvas *canvas, Box area, int32_t width, int32_t height, float tile,
                 Vec focus);

// The whole of a map, centred, with tiles no larger than `max_tile`.
Camera camera_fit(const Canvas *canvas, Box area, int32_t width, int32_t height, float max_tile);

// The game's camera: the whole level if its tiles would be large enough to play on, otherwise a
// view that follows `focus` and stops at the level's edges.
Camera camera_follow(const Canvas *canvas, Box area, const Level *level, Vec focus);

Point camera_point(const Camera *camera, Vec position);
Vec camera_position(const Camera *camera, Point point);

// World units to canvas units.
float camera_length(const Camera *camera, int32_t length);

Point camera_tile_centre(const Camera *camera, Tile tile);
Box camera_tile_box(const Camera *camera, Tile tile);
Box camera_map_box(const Camera *camera, const Level *level);
Tile camera_tile_at(const Camera *camera, Point point);

// The tiles of a map that show in the area.
TileRange camera_visible(const Camera *camera, int32_t width, int32_t height);
