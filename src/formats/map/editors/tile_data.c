#include "formats/map/editors/tile_data.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#if COLDTRAIL_ZSTD
#include <zstd.h>
#endif

#include "base/memory.h"
#include "base/span.h"

static bool wrong_count(int32_t count, Error *error) {
    return error_set(error, "its data is damaged, or is not the %d tiles that its size says",
                     count);
}

static bool is_gap(char c) {
    return c == ',' || c == ' ' || (c >= '\t' && c <= '\r');
}

static bool read_csv(const char *at, uint32_t *tiles, int32_t count, Error *error) {
    for (int32_t i = 0;; i++) {
        while (is_gap(*at)) {
            at++;
        }
        const bool negative = *at == '-'; // some exporters write a flipped tile with a sign
        const char *digits = at += negative;
        uint32_t number = 0;
        for (; *at >= '0' && *at <= '9'; at++) {
            number = number * 10 + (uint32_t)(*at - '0');
        }
        if (at == digits || at - digits > 10 || i == count) {
            return (i == count && at == digits && !*at) || wrong_count(count, error);
        }
        tiles[i] = negative ? 0 - number : number;
    }
}

// Returns how many bytes it wrote, or 0 if the text is not base64.
static size_t read_base64(const char *at, uint8_t *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[UINT8_MAX + 1] = {0}; // plus one
    for (int32_t i = 0; digits[i]; i++) {
        values[(uint8_t)digits[i]] = (uint8_t)(i + 1);
    }
    size_t size = 0;
    for (uint32_t pending = 0, bits = 0; *at && *at != '='; at++) {
        if (values[(uint8_t)*at]) {
            pending = pending << 6 | (values[(uint8_t)*at] - 1U);
            bits += 6;
        } else if (!is_gap(*at)) {
            return 0;
        }
        if (bits >= 8) {
            bits -= 8;
            bytes[size++] = (uint8_t)(pending >> bits);
        }
    }
    return size;
}

// NOLINTNEXTLINE(readability-non-const-parameter): zlib's stream takes no const
static bool inflate_exactly(uint8_t *packed, size_t packed_size, void *bytes, size_t size) {
    z_stream stream = {.next_in = packed,
                       .avail_in = (uInt)packed_size,
                       .next_out = bytes,
                       .avail_out = (uInt)size};
    const bool whole = inflateInit2(&stream, MAX_WBITS + 32) == Z_OK && // either header
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool unpack(uint8_t *packed, size_t packed_size, Span compression, uint32_t *tiles,
                   int32_t count, Error *error) {
    const size_t size = (size_t)count * sizeof *tiles;
    if (compression.size == 0) {
        memcpy(tiles, packed, packed_size == size ? size : 0);
        return packed_size == size || wrong_count(count, error);
    }
    if (span_is(compression, "zlib") || span_is(compression, "gzip")) {
        return inflate_exactly(packed, packed_size, tiles, size) || wrong_count(count, error);
    }
#if COLDTRAIL_ZSTD
    if (span_is(compression, "zstd")) {
        return ZSTD_decompress(tiles, size, packed, packed_size) == size ||
               wrong_count(count, error);
    }
#endif
    return error_set(error,
                     "this build cannot unpack '%.*s'; in Tiled's map properties, set the tile "
                     "layer format to CSV",
                     SPAN_QUOTE(compression));
}

bool tile_data_read(const char *data, const char *encoding, const char *compression,
                    uint32_t *tiles, int32_t count, Error *error) {
    if (strcmp(encoding, "base64") != 0) {
        return read_csv(data, tiles, count, error);
    }
    uint8_t *packed = must_alloc((int64_t)strlen(data), 1);
    const bool ok =
        unpack(packed, read_base64(data, packed), span_of(compression), tiles, count, error);
    free(packed);
    for (int32_t i = 0; ok && i < count; i++) { // the lowest byte comes first
        const uint8_t *bytes = (const uint8_t *)&tiles[i];
        tiles[i] = (uint32_t)(bytes[0] | bytes[1] << 8 | bytes[2] << 16) | (uint32_t)bytes[3] << 24;
    }
    return ok;
}
