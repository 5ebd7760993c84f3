// The shapes of Tiled's objects, in the map's pixels.
#pragma once

#include "formats/map/editors/document.h"

typedef struct Point {
    double x, y;
} Point;

typedef enum ShapeKind {
    SHAPE_BOX,
    SHAPE_ELLIPSE,
    SHAPE_CAPSULE,
    SHAPE_POLYGON,
    SHAPE_LINE
} ShapeKind;

typedef struct Shape {
    ShapeKind kind;
    Point origin; // what it turns round
    double cos, sin;
    Point corner, size; // of its box before it is turned, from the origin
    Point *points;      // of a polygon or a line, from the origin
    int32_t point_count;
} Shape;

Shape shape_of(const Node *object, Point offset);
void shape_free(Shape *shape);

// Between the map's pixels and those of the shape before it is turned, from its origin.
Point shape_to_map(const Shape *shape, Point own);
Point shape_from_map(const Shape *shape, Point at);

Point shape_centre(const Shape *shape);
void shape_bounds(const Shape *shape, Point *low, Point *high);

// A line covers what is within `reach` of it.
bool shape_covers(const Shape *shape, Point at, double reach);
