// What every cmocka program includes first.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Declares a test that uses no cmocka fixture.
#define TEST(name) static void name(void **fixture __attribute__((unused)))

// Fails unless `text` contains `part`, and shows both.
void assert_contains(const char *text, const char *part);

// The next number from 0 to bound - 1 of a seeded sequence.
int32_t test_random(uint64_t *seed, int32_t bound);
