// What `hunt` and `shrink` share: their options, their line of progress and the file that they
// write.
#pragma once

#include "cli/command.h"
#include "replay/hunt/shrink.h"

extern const Option find_options[];

// Checks the output, and starts the trials. End those whatever the result.
bool find_prepare(const Args *args, Trials *trials, Error *error);

// On standard error: one line that is rewritten, or in a log a new line now and then.
void progress_show(const Progress *progress);
void progress_end(void);

// The first writes a failing replay to the output, and the second prints what `verify` says of it.
bool find_save(const Args *args, Span replay, Error *error);
void find_print_failure(const Args *args, Span replay);

// Of the build that breaks down: "this" or "the other".
const char *culprit_name(const Trials *trials);

// Shrinks a scenario that has just failed its trial, and saves that.
bool find_shrink(const Args *args, Scenario *scenario, Trials *trials, Progress *progress,
                 Error *error);
