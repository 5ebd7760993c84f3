// The coverage of the polygons painted in this frame and in the one before. Most come again, in
// the same place or whole pixels away: the marks on tiles, a route's dots, a guard at rest.
#pragma once

#include "gfx/coverage.h"

typedef struct Stencils Stencils;

Stencils *stencils_create(void);
void stencils_destroy(Stencils *stencils);

// A place in this frame's list of stretches.
typedef struct StencilPlace {
    int32_t first, count;
} StencilPlace;

// `shape` is a hash of the polygon as it lies in its box, and is not 0.
StencilPlace stencils_find(Stencils *stencils, uint64_t shape, const Polygon *polygon);

// That list, which moves as it grows.
const Stretch *stencils_list(const Stencils *stencils);

void stencils_next_frame(Stencils *stencils);
