#include "bench/bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double bench_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double bench_processor_seconds(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

static int compare_samples(const void *left, const void *right) {
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double bench_percentile(double *samples, int32_t count, int32_t percent) {
    qsort(samples, (size_t)count, sizeof *samples, compare_samples);
    return samples[((int64_t)count * percent - 1) / 100];
}

void bench_heading(const char *format, ...) {
    va_list args;
    va_start(args, format);
    putchar('\n');
    vprintf(format, args);
    putchar('\n');
    va_end(args);
}

void bench_figure(double value, const char *unit, const char *format, ...) {
    char label[128];
    va_list args;
    va_start(args, format);
    vsnprintf(label, sizeof label, format, args);
    va_end(args);
    printf("  %-64s %10.*f %s\n", label, value < 100 ? 2 : 0, value, unit);
    fflush(stdout);
}

void bench_fail(const char *format, ...) {
    va_list args;
    va_start(args, format);
    vfprintf(stderr, format, args);
    va_end(args);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}
