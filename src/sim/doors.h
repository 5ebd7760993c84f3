// Plates and the doors that they work.
#pragma once

#include "sim/world.h"

// Opens the group at once if it is shut or closing, and otherwise tells it to shut.
void doors_toggle(World *world, Doors group);

// Shuts the closing doors that nobody is standing in.
void doors_update(World *world);
