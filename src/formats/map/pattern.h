// What the pattern of a map's tiles shows, whatever they are called.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Pattern {
    int32_t width, height;
    const uint8_t *cells; // row by row: one number for each kind of tile
} Pattern;

enum { PATTERN_SIDE = 5 }; // a smaller map is nearly all border, and shows nothing

// Whether nine in ten of the tiles that are not `wall` can be reached from each other.
bool pattern_is_joined(Pattern pattern, uint8_t wall);

// Whether few of them even touch, like the spaces between the tiles of staggered rows.
bool pattern_is_specks(Pattern pattern, uint8_t wall);

// Whether `wall` makes three quarters of the border.
bool pattern_has_border(Pattern pattern, uint8_t wall);

// Whether `kind` makes the border and little else.
bool pattern_is_frame(Pattern pattern, uint8_t kind);

// Whether `wall` makes the border, round a fair amount of ground that is joined.
bool pattern_is_walled(Pattern pattern, uint8_t wall);

// Whether the tiles that are neither wall nor floor look like things on the floor: they are few,
// form no line or patch, and leave at most four gaps in the border.
bool pattern_has_only_things(Pattern pattern, uint8_t wall, uint8_t floor);

// Whether such things can be reached from each other over `floor`, and could not if the two kinds
// were the other way round, unless by a border, which touches everything.
bool pattern_leads_through(Pattern pattern, uint8_t wall, uint8_t floor);

// Whether `wall` draws a whole maze by itself: a border round corridors that are thin and joined.
bool pattern_is_maze(Pattern pattern, uint8_t wall);

// Of a map with two kinds of tile: whether `way` looks like the way through a maze. Inside a border
// of the rest, it is thin joined corridors or most of the map. Or it is joined and cuts the rest
// apart, with no border of its own that has just a way in and out.
bool pattern_is_way(Pattern pattern, uint8_t way, uint8_t rest);
