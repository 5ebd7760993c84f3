// Smooth-edged shapes, in canvas units. Boxes snap to whole pixels, so they stay sharp and tile
// without seams.
#pragma once

#include "gfx/canvas.h"

typedef enum Corner {
    CORNER_TOP_LEFT = 1,
    CORNER_TOP_RIGHT = 2,
    CORNER_BOTTOM_RIGHT = 4,
    CORNER_BOTTOM_LEFT = 8,
    ALL_CORNERS = 15,
} Corner;

void draw_box(Canvas *canvas, Box box, Color color);
void draw_round_box(Canvas *canvas, Box box, float radius, Color color);

// Rounds only a set of Corner.
void draw_cornered_box(Canvas *canvas, Box box, float radius, uint32_t corners, Color color);

// A border that lies inside the box.
void draw_frame(Canvas *canvas, Box box, float radius, float width, Color color);

void draw_disc(Canvas *canvas, Point centre, float radius, Color color);
void draw_ring(Canvas *canvas, Point centre, float radius, float width, Color color);
void draw_dashed_ring(Canvas *canvas, Point centre, float radius, float width, Color color);

// Clockwise from the top, for `part` of a full turn: a dial.
void draw_dial(Canvas *canvas, Point centre, float radius, float width, float part, Color color);

// A soft light that fades to nothing at the radius.
void draw_glow(Canvas *canvas, Point centre, float radius, Color color);

// Lines have round ends.
void draw_line(Canvas *canvas, Point from, Point to, float width, Color color);
void draw_polyline(Canvas *canvas, const Point *points, int32_t count, float width, Color color);

// A line with a head `head` long at `to`.
void draw_arrow(Canvas *canvas, Point from, Point to, float width, float head, Color color);

// The head alone: a ">" that points along `angle` with its tip at `tip`.
void draw_chevron(Canvas *canvas, Point tip, float angle, float size, float width, Color color);

void draw_polygon(Canvas *canvas, const Point *points, int32_t count, Color color);

// The part of a glow that is inside a polygon, which must not go beyond its radius.
void draw_lit_polygon(Canvas *canvas, const Point *points, int32_t count, Point centre,
                      float radius, Color color);
