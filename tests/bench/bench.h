// What the benchmarks share. Each is a program whose one optional argument is a folder of public
// .map and .scen files. COLDTRAIL_PROGRAM is the path of the game, and SOURCE_DIR of the checkout.
#pragma once

#include <stdint.h>

#include "base/error.h"

// Seconds on a clock that only goes forwards.
double bench_seconds(void);

// Seconds for which this program has had a processor, which other programs do not add to.
double bench_processor_seconds(void);

// Sorts the samples and returns the one that `percent` of them do not exceed.
double bench_percentile(double *samples, int32_t count, int32_t percent);

// Starts a section of the output.
void bench_heading(const char *format, ...) PRINTF_LIKE(1);

// One line: what was measured, then its value and unit.
void bench_figure(double value, const char *unit, const char *format, ...) PRINTF_LIKE(3);

// A wrong answer makes a timing worthless, so this says why and exits with status 1.
_Noreturn void bench_fail(const char *format, ...) PRINTF_LIKE(1);
