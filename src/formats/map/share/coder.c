#include "formats/map/share/coder.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

// The model reads this first, so that it knows a level's usual words before it meets them.
static const char primer[] =
    "name: The long way round\n"
    "hint: They go to where they last saw you. Take the key, shut the door and run for the exit.\n"
    "par: 30\nopen: A B\nplayer_health: 2\nsight_range: 7\nchase_speed: 4.5\nalarm: 1\n"
    "kind 0: ambusher\nkind 1: flanker\nkind 2: watcher\n"
    "route 0: 1 2\nroute 1: 3 4\nroute 2: 5,6 17,8 9,10\n\n"
    "############\n#..........#\n#.P..##..E.#\n#....##....#\n#.k......X.#\n############\n";

enum {
    BASE = 62,
    WINDOW = 6, // digits that are not yet settled
    ONE = 1 << 16,
    CONTEXTS = 7,
    SLOTS = 1 << 18,
    SIZE_BITS = 24,
    CHECK_BITS = 24,
};
static const uint64_t top = 56800235584; // BASE to the power WINDOW

typedef struct Coder {
    bool reading;
    uint64_t range;
    uint64_t low;  // writing: the interval's start. Reading: how far into it the digits point
    Buffer *out;   // writing
    Span in;       // reading
    size_t digits; // how many have been read

    uint16_t (*counts)[2]; // the zeros and ones that each context has seen
    Buffer seen;           // all the bytes so far
    size_t line, last_line;
} Coder;

bool coder_is_digit(char character) {
    return character && strchr(alphabet, character);
}

static uint64_t digit_value(char digit) {
    return (uint64_t)(strchr(alphabet, digit) - alphabet);
}

static void read_digit(Coder *coder) {
    const size_t at = coder->digits++;
    coder->low = coder->low * BASE + (at < coder->in.size ? digit_value(coder->in.at[at]) : 0);
}

static void write_digit(Coder *coder) {
    Buffer *out = coder->out;
    for (size_t at = out->size; coder->low >= top;) { // carry into the digits already written
        const uint64_t sum = digit_value(out->bytes[--at]) + 1;
        out->bytes[at] = alphabet[sum % BASE];
        coder->low -= sum < BASE ? top : 0;
    }
    buffer_add_span(out, (Span){&alphabet[coder->low / (top / BASE)], 1});
    coder->low = coder->low % (top / BASE) * BASE;
}

// Writes `bit`, or reads one instead, given the chance in ONE that it is 0. Returns the bit.
static uint32_t code_bit(Coder *coder, uint32_t bit, uint64_t chance) {
    const uint64_t split = coder->range / ONE * chance;
    bit = coder->reading ? coder->low >= split : bit;
    if (bit) {
        coder->low = coder->reading ? coder->low - split : coder->low + split;
    }
    coder->range = bit ? coder->range - split : split;
    for (; coder->range < top / BASE; coder->range *= BASE) {
        (coder->reading ? read_digit : write_digit)(coder);
    }
    return bit;
}

static uint32_t code_number(Coder *coder, uint32_t number, int32_t bits) {
    uint32_t coded = 0;
    while (bits-- > 0) {
        coded = coded << 1 | code_bit(coder, number >> bits & 1, ONE / 2);
    }
    return coded;
}

static uint32_t byte_at(const Coder *coder, size_t at, size_t end) {
    // An index below 0 has wrapped round, past `end`.
    return at < end ? (uint8_t)coder->seen.bytes[at] : 0;
}

static void find_contexts(const Coder *coder, uint32_t contexts[CONTEXTS]) {
    const size_t end = coder->seen.size, above = coder->last_line + (end - coder->line);
    const uint32_t one = byte_at(coder, end - 1, end);
    const uint32_t two = one << 8 | byte_at(coder, end - 2, end);
    const uint32_t three = two << 8 | byte_at(coder, end - 3, end);
    const uint32_t corner = one << 8 | byte_at(coder, above, coder->line);
    const uint32_t square = corner << 8 | byte_at(coder, above - 1, coder->line);
    const uint32_t all[CONTEXTS] = {
        0, one, two, three, corner, square, square << 8 | byte_at(coder, above + 1, coder->line)};
    memcpy(contexts, all, sizeof all);
}

// Each context votes with what it has seen. The more exact it is, the more its vote weighs.
static uint32_t code_modelled_bit(Coder *coder, uint16_t *const *counts, uint32_t bit, bool learn) {
    static const uint64_t weights[CONTEXTS] = {4, 8, 32, 128, 16, 64, 256};
    uint64_t votes[2] = {1, 1};
    for (int32_t i = 0; i < CONTEXTS; i++) {
        const uint64_t total = counts[i][0] + counts[i][1];
        const uint64_t weight =
            weights[i] * (counts[i][0] && counts[i][1] ? 64 : 256) / (total + 2);
        votes[0] += weight * counts[i][0];
        votes[1] += weight * counts[i][1];
    }
    if (!learn) {
        bit = code_bit(coder, bit, 1 + (ONE - 2) * votes[0] / (votes[0] + votes[1]));
    }
    for (int32_t i = 0; i < CONTEXTS; i++) {
        if (++counts[i][bit] == UINT8_MAX) {
            counts[i][0] /= 2;
            counts[i][1] /= 2;
        }
    }
    return bit;
}

// With `learn`, the model sees the byte but nothing is written or read.
static void code_byte(Coder *coder, uint8_t byte, bool learn) {
    uint32_t contexts[CONTEXTS];
    find_contexts(coder, contexts);
    uint32_t so_far = 1;
    for (int32_t place = 7; place >= 0; place--) {
        uint16_t *counts[CONTEXTS];
        for (uint32_t i = 0; i < CONTEXTS; i++) {
            const uint64_t key = (uint64_t)contexts[i] << 16 | i << 8 | so_far;
            counts[i] = coder->counts[(key * 0x9E3779B97F4A7C15 >> 40) % SLOTS];
        }
        so_far = so_far << 1 | code_modelled_bit(coder, counts, (uint32_t)byte >> place & 1, learn);
    }
    const char coded = (char)(so_far & UINT8_MAX);
    buffer_add_span(&coder->seen, (Span){&coded, 1});
    if (coded == '\n') {
        coder->last_line = coder->line;
        coder->line = coder->seen.size;
    }
}

static void coder_start(Coder *coder) {
    coder->range = top;
    coder->counts = must_alloc(SLOTS, sizeof *coder->counts);
    for (const char *next = primer; *next; next++) {
        code_byte(coder, (uint8_t)*next, true);
    }
}

static void coder_end(Coder *coder) {
    free(coder->counts);
    buffer_free(&coder->seen);
}

static uint32_t checksum(Span bytes) {
    const uint64_t hash = span_hash(bytes);
    return (uint32_t)(hash ^ hash >> 32) % (1U << CHECK_BITS);
}

void coder_pack(Span bytes, Buffer *digits) {
    Coder coder = {.out = digits};
    coder_start(&coder);
    code_number(&coder, checksum(bytes), CHECK_BITS);
    code_number(&coder, (uint32_t)bytes.size, SIZE_BITS);
    for (size_t i = 0; i < bytes.size; i++) {
        code_byte(&coder, (uint8_t)bytes.at[i], false);
    }
    // The range is at least one digit wide, so two more pin down a point inside it.
    coder.low += top / BASE / BASE - 1;
    write_digit(&coder);
    write_digit(&coder);
    coder_end(&coder);
}

bool coder_unpack(Span digits, size_t limit, Buffer *bytes) {
    Coder coder = {.reading = true, .in = digits};
    coder_start(&coder);
    for (int32_t i = 0; i < WINDOW; i++) {
        read_digit(&coder);
    }
    const uint32_t check = code_number(&coder, 0, CHECK_BITS);
    const size_t size = code_number(&coder, 0, SIZE_BITS);
    const size_t last_digit = digits.size + WINDOW - 2;
    for (size_t i = 0; size <= limit && i < size && coder.digits <= last_digit; i++) {
        code_byte(&coder, 0, false);
    }
    const Span read = buffer_span(&coder.seen, sizeof primer - 1);
    const bool whole = read.size == size && coder.digits == last_digit && checksum(read) == check;
    buffer_add_span(bytes, read);
    coder_end(&coder);
    return whole;
}
