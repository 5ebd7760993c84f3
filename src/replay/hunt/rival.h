// The build that a hunt compares this one with, run as `PROGRAM bless -`. It answers a scenario
// with that scenario blessed, so two builds are compared just as `verify` compares with a file.
#pragma once

#include "replay/hunt/runner.h"

// False if the program cannot be started, or does not answer as this release would. Stop the runner
// whatever the result.
bool rival_start(Runner *rival, const char *program, Error *error);

// The other side. It refuses a scenario that it cannot read, or whose `expect` lines fail.
bool rival_serve(FILE *in, FILE *out);
