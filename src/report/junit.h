// Test results as the JUnit XML that CI services show.
#pragma once

#include "base/error.h"

typedef struct JunitCase {
    char *name;
    const char *element; // "failure" or "error"; NULL for a pass
    const char *type;
    char *message, *details;
} JunitCase;

// All zeros is an empty suite.
typedef struct Junit {
    JunitCase *cases;
    int32_t count, capacity;
} Junit;

// Takes over the case's name, message and details.
void junit_add(Junit *junit, JunitCase test);

bool junit_write(const Junit *junit, const char *path, Error *error);
void junit_free(Junit *junit);
