// Tells a recording that nobody has touched, which the next may replace, from a person's work.
#pragma once

#include "base/buffer.h"
#include "os/output.h"

extern const OutputKind recording_file;

// Adds more of a recording's text to its checksum, which starts at 0.
uint32_t recording_sum(uint32_t sum, Span text);

// The last lines of a recording: the checksum of all before them, and its end marker.
void recording_write_end(Buffer *out, uint32_t sum, int32_t tick);
