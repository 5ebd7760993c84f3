// Players with one trick each. They follow the compass, and never look where a guard is looking.
#pragma once

#include "compass.h"

Input dasher(Compass *compass, const World *world);  // dashes whenever it can
Input dodger(Compass *compass, const World *world);  // steps out of the way of lunges
Input thrower(Compass *compass, const World *world); // throws the decoy aside whenever it is seen
Input masher(Compass *compass, const World *world);  // is both a dasher and a thrower
Input brawler(Compass *compass, const World *world); // dodges, then dashes into the dazed guard

// Walks to the lair and stays there, but for dodging.
Input lurk(Compass *compass, const World *world, Tile lair);
