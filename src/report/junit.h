// Test results as the JUnit XML that CI services show.
#pragma once

#include "os/output.h"

typedef enum JunitResult {
    JUNIT_PASSED,
    JUNIT_FAILED,
    JUNIT_ERROR,   // the test itself is broken
    JUNIT_SKIPPED, // it checked nothing
    JUNIT_RESULT_COUNT,
} JunitResult;

// Any text but the name may be NULL.
typedef struct JunitCase {
    const char *name;
    const char *group; // its `classname`; the suite's name by default
    JunitResult result;
    const char *type;    // one word for what went wrong
    const char *message; // one line
    const char *details; // for a pass, shown as its output
    double seconds;
} JunitCase;

// Start one as (Junit){.suite = "name"}.
typedef struct Junit {
    const char *suite;
    JunitCase *cases;
    int32_t count, capacity;
} Junit;

// Copies the case's texts.
void junit_add(Junit *junit, JunitCase test);

// For output_check(), before the tests run.
extern const OutputKind junit_report;

bool junit_write(const Junit *junit, const char *path, Error *error);
void junit_free(Junit *junit);
