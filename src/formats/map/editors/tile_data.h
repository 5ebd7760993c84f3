// The numbers of a layer's tiles, in each of the ways that Tiled and LDtk store them.
#pragma once

#include "base/error.h"

// Fills in exactly `count` numbers from CSV or, with that encoding, from base64 that may be
// compressed. Nothing is unpacked past that size. The error names no file.
bool tile_data_read(const char *data, const char *encoding, const char *compression,
                    uint32_t *tiles, int32_t count, Error *error);
