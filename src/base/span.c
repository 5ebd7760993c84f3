#include "base/span.h"

#include <ctype.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"

// Text pasted from a web page or a slide often has these for spaces.
static const char no_break_space[] = "\xc2\xa0";
static const char byte_order_mark[] = "\xef\xbb\xbf";

Span span_of(const char *text) {
    return (Span){text, strlen(text)};
}

Span span_skip(Span span, size_t count) {
    return (Span){span.at + count, span.size - count};
}

static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

// The size of the space that starts the span, or 0.
static size_t leading_space(Span span) {
    if (span.size > 0 && is_space(span.at[0])) {
        return 1;
    }
    return span.size >= 2 && memcmp(span.at, no_break_space, 2) == 0 ? 2 : 0;
}

static size_t trailing_space(Span span) {
    if (span.size > 0 && is_space(span.at[span.size - 1])) {
        return 1;
    }
    return span.size >= 2 && memcmp(span.at + span.size - 2, no_break_space, 2) == 0 ? 2 : 0;
}

Span span_trim_start(Span span) {
    for (size_t size; (size = leading_space(span)) > 0;) {
        span = span_skip(span, size);
    }
    return span;
}

Span span_trim(Span span) {
    span = span_trim_start(span);
    for (size_t size; (size = trailing_space(span)) > 0;) {
        span.size -= size;
    }
    return span;
}

bool span_starts_with(Span span, const char *prefix) {
    for (size_t i = 0; prefix[i]; i++) {
        if (i == span.size ||
            tolower((unsigned char)span.at[i]) != tolower((unsigned char)prefix[i])) {
            return false;
        }
    }
    return true;
}

bool span_is(Span span, const char *word) {
    return span_starts_with(span, word) && span.size == strlen(word);
}

static bool is_one_of(char byte, const char *bytes) {
    return byte != '\0' && strchr(bytes, byte);
}

bool span_only(Span span, const char *bytes) {
    for (size_t i = 0; i < span.size; i++) {
        if (!is_one_of(span.at[i], bytes)) {
            return false;
        }
    }
    return true;
}

int32_t span_find(Span span, const char *const *words, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (span_is(span, words[i])) {
            return i;
        }
    }
    return -1;
}

uint64_t span_hash(Span span) {
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < span.size; i++) {
        hash = (hash ^ (uint8_t)span.at[i]) * 0x100000001B3;
    }
    return hash;
}

char *span_copy(Span span) {
    return memcpy(must_alloc((int64_t)span.size + 1, 1), span.at, span.size);
}

void span_copy_printable(Span span, char *buffer, size_t buffer_size) {
    size_t size = 0;
    for (Span rest = span; rest.size > 0;) {
        span_take_character(&rest);
        if (span.size - rest.size >= buffer_size) {
            break;
        }
        size = span.size - rest.size;
    }
    for (size_t i = 0; i < size; i++) {
        buffer[i] = (char)(span.at[i] ? span.at[i] : '?'); // a NUL would cut off the rest
    }
    buffer[size] = '\0';
    text_make_printable(buffer);
}

Span span_take_word(Span *rest) {
    *rest = span_trim_start(*rest);
    Span word = {rest->at, 0};
    while (word.size < rest->size &&
           ((signed char)word.at[word.size] > ' ' || !leading_space(span_skip(*rest, word.size)))) {
        word.size++;
    }
    *rest = span_skip(*rest, word.size);
    return word;
}

int32_t span_take_character(Span *rest) {
    static const int32_t smallest[] = {0, 0x80, 0x800, 0x10000}; // for each number of extra bytes
    const uint8_t first = (uint8_t)rest->at[0];
    *rest = span_skip(*rest, 1);
    if (first < 0x80) {
        return first;
    }
    const size_t extra = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : 1;
    if (first < 0xc0 || first > 0xf4 || rest->size < extra) {
        return -1;
    }
    int32_t code = first & (0x3f >> extra);
    for (size_t i = 0; i < extra; i++) {
        if ((rest->at[i] & 0xc0) != 0x80) {
            return -1;
        }
        code = code << 6 | (rest->at[i] & 0x3f);
    }
    if (code < smallest[extra] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
        return -1;
    }
    *rest = span_skip(*rest, extra);
    return code;
}

bool span_split(Span span, const char *separators, Span *before, Span *after) {
    size_t size = 0;
    while (size < span.size && !is_one_of(span.at[size], separators)) {
        size++;
    }
    const bool found = size < span.size;
    *before = span_trim((Span){span.at, size});
    *after = span_trim(span_skip(span, size + found));
    return found;
}

Lines lines_of(Span text) {
    return (Lines){.rest = span_skip(text, span_starts_with(text, byte_order_mark) ? 3 : 0)};
}

// Up to the first LF or CR. It looks a piece at a time, as a text may have only one of the two.
static size_t line_size(Span text) {
    enum { PIECE = 256 };
    for (size_t done = 0; done < text.size; done += PIECE) {
        const char *at = text.at + done;
        const size_t size = text.size - done < PIECE ? text.size - done : PIECE;
        const char *lf = memchr(at, '\n', size);
        const char *cr = memchr(at, '\r', lf ? (size_t)(lf - at) : size);
        if (lf || cr) {
            return (size_t)((cr ? cr : lf) - text.at);
        }
    }
    return text.size;
}

bool lines_next(Lines *lines) {
    const Span rest = lines->rest;
    if (rest.size == 0) {
        return false;
    }
    const size_t size = line_size(rest);
    const bool two = rest.size - size >= 2 && memcmp(rest.at + size, "\r\n", 2) == 0;
    const size_t end = two ? 2 : size < rest.size;
    lines->raw = (Span){rest.at, size};
    lines->text = span_trim(lines->raw);
    lines->rest = span_skip(rest, size + end);
    lines->number++;
    return true;
}

bool lines_next_filled(Lines *lines) {
    while (lines_next(lines)) {
        if (lines->text.size > 0) {
            return true;
        }
    }
    return false;
}

bool lines_next_statement(Lines *lines) {
    while (lines_next(lines)) {
        Span comment;
        span_split(lines->text, "#", &lines->text, &comment);
        if (lines->text.size > 0) {
            return true;
        }
    }
    return false;
}
