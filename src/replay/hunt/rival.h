// Another build of Cold Trail, kept running as `PROGRAM bless -`. It is sent a scenario, and
// answers with that scenario blessed, so two builds are compared just as `verify` compares with a
// file.
#pragma once

#include <stdio.h>

#include "base/buffer.h"

typedef struct Rival Rival;

// NULL if the program cannot be started, or does not answer as this release would.
Rival *rival_start(const char *program, Error *error);
void rival_end(Rival *rival); // takes NULL

typedef enum Answer {
    ANSWER_BLESSED,
    ANSWER_REFUSED, // it cannot read the scenario, or an `expect` line fails there
    ANSWER_BROKEN,  // it crashed or hung, and cannot be asked again
} Answer;

// The scenario's last line is `end`. It is given `seconds` beyond the usual few. The error is set
// for any answer but the first.
Answer rival_bless(Rival *rival, Span scenario, double seconds, Buffer *blessed, Error *error);

// The other side: answers scenarios until the input ends. Returns false if it refused any.
bool rival_serve(FILE *in, FILE *out);
