// The places where a player might hope to win by waiting.
#pragma once

#include "sim/level/level.h"

enum { CORNERS = 4, LAIRS = 8 };

// Of the floor that the player can walk to: the tile nearest each corner of the map, and then the
// tiles that are in sight from the fewest others. They are kept apart where there is room.
void find_lairs(const Level *level, Tile lairs[LAIRS]);
