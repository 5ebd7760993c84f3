// What `hunt` and `shrink` share: their options, their line of progress and the file that they
// write.
#pragma once

#include "cli/command.h"
#include "replay/hunt/shrink.h"

extern const Option find_options[];

// Checks the output, and starts the other build if there is one. End them whatever the result.
bool trials_start(Trials *trials, const Args *args, Error *error);
void trials_end(Trials *trials);

// On standard error: one line that is rewritten, or in a log a new line now and then.
void progress_show(const Progress *progress);
void progress_end(void);

// Writes a failing replay to the output, and prints what `verify` says of it.
bool find_save(const Args *args, Span replay, Error *error);

// For a build that has crashed: writes the game that it was playing, as it is.
void find_rescue(const Args *args, const Scenario *game);

// Shrinks a scenario that has just failed its trial, and saves that.
bool find_shrink(const Args *args, Scenario *scenario, Trials *trials, Progress *progress,
                 Error *error);
