// A code is "CT1" and then, packed: the name, a NUL, the text, a NUL, the seed, and for each change
// of keys the ticks since the last one and the keys. Numbers take 7 bits a byte, lowest first.
#include "formats/map/share/share.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "formats/map/share/coder.h"

#define PREFIX "CT"
enum { VERSION = '1', PREFIX_SIZE = 3, SHORTEST_CODE = 14, MORE = 0x80 };

static void add_number(Buffer *out, uint32_t number) {
    do {
        const char byte = (char)(number % MORE + (number >= MORE ? MORE : 0));
        buffer_add_span(out, (Span){&byte, 1});
        number /= MORE;
    } while (number > 0);
}

static bool take_number(Span *rest, int64_t max, int64_t *number) {
    *number = 0;
    for (int32_t shift = 0; rest->size > 0 && shift < 32; shift += 7) {
        const uint8_t byte = (uint8_t)rest->at[0];
        *rest = span_skip(*rest, 1);
        *number |= (int64_t)(byte % MORE) << shift;
        if (byte < MORE) {
            return *number <= max;
        }
    }
    return false;
}

char *share_encode(const Share *share, Error *error) {
    Buffer bytes = {0}, code = {0};
    const bool named = span_starts_with(span_of(share->text), "name:");
    const char *name = share->name && !named ? share->name : "";
    buffer_add_span(&bytes, (Span){name, strlen(name) + 1});
    buffer_add_span(&bytes, (Span){share->text, strlen(share->text) + 1});
    add_number(&bytes, share->seed);
    for (int32_t i = 0, tick = 0; i < share->run.count; tick = share->run.changes[i++].tick) {
        add_number(&bytes, (uint32_t)(share->run.changes[i].tick - tick));
        add_number(&bytes, share->run.changes[i].input);
    }
    if (bytes.size <= MAX_SHARED_SIZE) {
        buffer_printf(&code, PREFIX "%c", VERSION);
        coder_pack(buffer_span(&bytes, 0), &code);
    } else {
        error_set(error,
                  "the level is too large for a code, which holds up to 1 MB; send the file");
    }
    buffer_free(&bytes);
    return code.bytes;
}

// The code without any link before it, or an empty span. Mail may have wrapped it, and a sentence
// may have quoted it or ended after it.
static Span find_code(Span text) {
    Lines lines = lines_of(text);
    lines_next_filled(&lines);
    const char *start = lines.text.size > 0 ? lines.text.at : text.at;
    const char *fragment = memchr(start, '#', lines.text.size);
    if (fragment && memchr(start, ':', (size_t)(fragment - start))) {
        const char *equals = memchr(fragment, '=', lines.text.size - (size_t)(fragment - start));
        start = (equals ? equals : fragment) + 1;
    }
    Span code = span_trim(span_skip(text, (size_t)(start - text.at)));
    code = span_skip(code, code.size > 0 && strchr("\"'`", code.at[0]));
    while (code.size > 0 && strchr("\"'`>.", code.at[code.size - 1])) {
        code.size--;
    }
    bool is_code = code.size >= SHORTEST_CODE && memcmp(code.at, PREFIX, 2) == 0 &&
                   isdigit((uint8_t)code.at[2]);
    for (size_t i = 0; is_code && i < code.size; i++) {
        is_code = coder_is_digit(code.at[i]) || isspace((uint8_t)code.at[i]);
    }
    return is_code ? code : span_of("");
}

bool share_find(Span text) {
    return find_code(text).size > 0;
}

static bool take_string(Span *rest, char **string) {
    const char *end = memchr(rest->at, '\0', rest->size);
    if (end) {
        *string = span_copy(span_of(rest->at));
        *rest = span_skip(*rest, (size_t)(end + 1 - rest->at));
    }
    return end != NULL;
}

static bool read_contents(Span rest, Share *share) {
    int64_t seed = 0, wait = 0, keys = 0;
    bool ok = take_string(&rest, &share->name) && take_string(&rest, &share->text) &&
              take_number(&rest, UINT32_MAX, &seed);
    share->seed = (uint32_t)seed;
    Error unused;
    for (int64_t tick = 0; ok && rest.size > 0; tick += wait) {
        ok = take_number(&rest, MAX_TICKS - tick, &wait) && take_number(&rest, UINT8_MAX, &keys) &&
             inputs_add(&share->run, (InputChange){(int32_t)(tick + wait), (Input)keys}, &unused);
    }
    return ok;
}

bool share_decode(Span text, Share *share, Error *error) {
    *share = (Share){0};
    Span code = find_code(text);
    if (code.at[2] != VERSION) {
        return error_set(error, "this code is from a newer Cold Trail, or was mistyped");
    }
    Buffer digits = {0}, bytes = {0};
    for (code = span_skip(code, PREFIX_SIZE); code.size > 0;) {
        buffer_add_span(&digits, span_take_word(&code));
    }
    const bool ok = coder_unpack(buffer_span(&digits, 0), MAX_SHARED_SIZE, &bytes) &&
                    read_contents(buffer_span(&bytes, 0), share);
    buffer_free(&digits);
    buffer_free(&bytes);
    return ok || error_set(error, "this code is cut short or mistyped; copy all of it again");
}

void share_free(Share *share) {
    free(share->name);
    free(share->text);
    inputs_free(&share->run);
    *share = (Share){0};
}
