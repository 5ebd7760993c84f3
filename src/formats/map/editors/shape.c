#include "formats/map/editors/shape.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

static const double degree = 3.14159265358979323846 / 180;

static void widen(Point *low, Point *high, Point at) {
    *low = (Point){fmin(low->x, at.x), fmin(low->y, at.y)};
    *high = (Point){fmax(high->x, at.x), fmax(high->y, at.y)};
}

static void read_points(Shape *shape, const Node *list) {
    shape->points = must_alloc(cJSON_GetArraySize(list), sizeof(Point));
    Point low = {0}, high = {0};
    for (const Node *item = list->child; item; item = item->next) {
        const Point at = {node_number(item, "x"), node_number(item, "y")};
        if (shape->point_count == 0) {
            low = high = at;
        }
        widen(&low, &high, at);
        shape->points[shape->point_count++] = at;
    }
    shape->corner = low;
    shape->size = (Point){high.x - low.x, high.y - low.y};
}

// A quarter turn must come out exact, or an edge through a tile's centre falls on either side.
static double tidy(double value) {
    return round(value * 1e12) / 1e12;
}

Shape shape_of(const Node *object, Point offset) {
    const double turn = node_number(object, "rotation") * degree;
    const Node *polygon = node_get(object, "polygon"), *line = node_get(object, "polyline");
    Shape shape = {
        .kind = polygon                            ? SHAPE_POLYGON
                : line                             ? SHAPE_LINE
                : node_int(object, "ellipse") != 0 ? SHAPE_ELLIPSE
                : node_int(object, "capsule") != 0 ? SHAPE_CAPSULE
                                                   : SHAPE_BOX,
        .origin = {offset.x + node_number(object, "x"), offset.y + node_number(object, "y")},
        .cos = tidy(cos(turn)),
        .sin = tidy(sin(turn)),
        .size = {node_number(object, "width"), node_number(object, "height")},
    };
    if (polygon || line) {
        read_points(&shape, polygon ? polygon : line);
    }
    return shape;
}

void shape_free(Shape *shape) {
    free(shape->points);
}

Point shape_to_map(const Shape *shape, Point own) {
    return (Point){shape->origin.x + own.x * shape->cos - own.y * shape->sin,
                   shape->origin.y + own.x * shape->sin + own.y * shape->cos};
}

Point shape_from_map(const Shape *shape, Point at) {
    const Point from = {at.x - shape->origin.x, at.y - shape->origin.y};
    return (Point){from.x * shape->cos + from.y * shape->sin,
                   from.y * shape->cos - from.x * shape->sin};
}

static Point in_box(const Shape *shape, double across, double down) {
    return shape_to_map(shape, (Point){shape->corner.x + across * shape->size.x,
                                       shape->corner.y + down * shape->size.y});
}

Point shape_centre(const Shape *shape) {
    return in_box(shape, 0.5, 0.5);
}

void shape_bounds(const Shape *shape, Point *low, Point *high) {
    *low = *high = in_box(shape, 0, 0);
    widen(low, high, in_box(shape, 1, 0));
    widen(low, high, in_box(shape, 0, 1));
    widen(low, high, in_box(shape, 1, 1));
}

static bool near_segment(Point at, Point from, Point to, double reach) {
    const Point along = {to.x - from.x, to.y - from.y};
    const double length = along.x * along.x + along.y * along.y;
    const double share =
        length > 0 ? ((at.x - from.x) * along.x + (at.y - from.y) * along.y) / length : 0;
    const double held = fmin(fmax(share, 0), 1);
    return hypot(from.x + held * along.x - at.x, from.y + held * along.y - at.y) <= reach;
}

// A point is inside if a ray from it crosses the outline an odd number of times.
static bool in_polygon(const Shape *shape, Point at) {
    bool inside = false;
    for (int32_t i = 0, last = shape->point_count - 1; i < shape->point_count; last = i++) {
        const Point a = shape->points[last], b = shape->points[i];
        inside ^=
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
    return inside;
}

bool shape_covers(const Shape *shape, Point at, double reach) {
    const Point own = shape_from_map(shape, at), size = shape->size;
    const Point in = {own.x - shape->corner.x, own.y - shape->corner.y};
    if (shape->kind == SHAPE_LINE) {
        bool close = false;
        for (int32_t i = 1; i < shape->point_count && !close; i++) {
            close = near_segment(own, shape->points[i - 1], shape->points[i], reach);
        }
        return close;
    }
    if (in.x < 0 || in.y < 0 || in.x >= size.x || in.y >= size.y) {
        return false;
    }
    const double radius = fmin(size.x, size.y) / 2;
    switch (shape->kind) {
    case SHAPE_POLYGON: return in_polygon(shape, own);
    case SHAPE_ELLIPSE: return hypot(in.x / size.x - 0.5, in.y / size.y - 0.5) <= 0.5;
    case SHAPE_CAPSULE:
        return near_segment(in, (Point){radius, radius}, (Point){size.x - radius, size.y - radius},
                            radius);
    default: return true;
    }
}
