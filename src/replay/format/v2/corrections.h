// Writes format 2's state lines. Any text that reads back rightly will do, so the choices made
// here, unlike the guesses, may change from release to release.
#pragma once

#include "replay/format/prediction.h"

// Brings the prediction, which has been advanced, to `world`, and writes the lines that do the
// same for a reader. Returns whether it took any. `problem` is as in StateWriter.
bool v2_write_corrections(Prediction *prediction, const World *world, Buffer *out, Error *problem);
