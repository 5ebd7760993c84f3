// A length of play as a stopwatch shows it.
#pragma once

#include "gfx/text.h"

Label label_time(int32_t ticks); // 0:24.6
