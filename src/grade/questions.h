// Seeded questions for a student's pathfinder, with the cases that catch the usual faults.
#pragma once

#include "grade/exam.h"

enum { MAX_QUESTIONS = 100000 };

// One of each awkward case that the map offers, and then ordinary ones, for the caller to free.
// They depend only on the map, the moves and the seed. NULL if no tile can be walked on.
Question *questions_create(const Marker *marker, uint32_t seed, int32_t count);
