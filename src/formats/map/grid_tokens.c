#include "formats/map/grid_tokens.h"

#include <ctype.h>
#include <stdlib.h>

typedef enum Class { PLAIN, SPACE, QUOTE, COMMENT, SEPARATOR, OPEN, CLOSE, LOOK_CLOSER } Class;

static const uint8_t classes[UINT8_MAX + 1] = {
    [' '] = SPACE,   ['"'] = QUOTE,     ['\''] = QUOTE,      ['#'] = COMMENT,
    ['`'] = COMMENT, [','] = SEPARATOR, [';'] = SEPARATOR,   ['\t'] = SEPARATOR,
    ['['] = OPEN,    ['('] = OPEN,      ['{'] = OPEN,        [']'] = CLOSE,
    [')'] = CLOSE,   ['}'] = CLOSE,     ['/'] = LOOK_CLOSER, [0xc2] = LOOK_CLOSER,
};

// Such as #DIV/0! or #N/A, which must not pass for a comment and take its row with it.
static bool is_spreadsheet_error(Span rest) {
    size_t size = 1;
    while (size < rest.size &&
           span_only((Span){rest.at + size, 1}, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0")) {
        size++;
    }
    return span_is((Span){rest.at, size}, "#N/A") ||
           (size > 3 && size < rest.size && (rest.at[size] == '!' || rest.at[size] == '?'));
}

static Class class_at(const Tokens *tokens, Span rest) {
    const Class class = classes[(uint8_t)rest.at[0]];
    if (class == LOOK_CLOSER) {
        return span_starts_with(rest, "//")          ? COMMENT
               : span_trim_start(rest).at != rest.at ? SPACE // a no-break space
                                                     : PLAIN;
    }
    return class == COMMENT && (tokens->in_quotes || is_spreadsheet_error(rest)) ? PLAIN : class;
}

static Span take_cell(Tokens *tokens) {
    const Span rest = tokens->rest;
    const bool comma_joins = tokens->decimal_comma || tokens->in_quotes;
    size_t size = 1;
    while (size < rest.size &&
           (class_at(tokens, (Span){rest.at + size, rest.size - size}) == PLAIN ||
            (comma_joins && rest.at[size] == ','))) {
        size++;
    }
    return (Span){rest.at, size};
}

Token tokens_next(Tokens *tokens) {
    if (!tokens->in_line) {
        if (!lines_next_filled(&tokens->lines)) {
            return (Token){TOKEN_END, span_of("")};
        }
        tokens->rest = tokens->lines.text;
        tokens->in_line = true;
        tokens->in_quotes = false;
    }
    while (tokens->rest.size > 0) {
        const Class class = class_at(tokens, tokens->rest);
        Span text = {tokens->rest.at, 1};
        if (class == PLAIN) {
            text = take_cell(tokens);
        } else if (class == COMMENT) {
            text = tokens->rest;
        } else if (class == SPACE && text.at[0] != ' ') {
            text.size = 2;
        }
        tokens->rest = (Span){text.at + text.size, tokens->rest.size - text.size};
        switch (class) {
        case PLAIN: return (Token){TOKEN_CELL, text};
        case SEPARATOR: return (Token){TOKEN_SEPARATOR, text};
        case OPEN: return (Token){TOKEN_OPEN, text};
        case CLOSE: return (Token){TOKEN_CLOSE, text};
        case QUOTE: tokens->in_quotes = !tokens->in_quotes; break;
        default: break;
        }
    }
    tokens->in_line = false;
    return (Token){TOKEN_LINE_END, span_of("")};
}

// Anything but plain digits. A double holds every whole number of this size exactly.
static bool decimal_value(Span cell, int64_t *value) {
    char text[64];
    if (cell.size >= sizeof text || !span_only(cell, "0123456789+-.,eE")) {
        return false;
    }
    for (size_t i = 0; i < cell.size; i++) {
        text[i] = (char)(cell.at[i] == ',' ? '.' : cell.at[i]);
    }
    text[cell.size] = '\0';
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end == text || *end || number < -1e15 || number > 1e15) {
        return false;
    }
    *value = (int64_t)number;
    return (double)*value == number;
}

bool cell_value(Span cell, int64_t *value) {
    const bool negative = cell.size > 1 && cell.at[0] == '-';
    int64_t sum = 0;
    size_t i = negative;
    for (; i < cell.size && i < 15 && isdigit((uint8_t)cell.at[i]); i++) {
        sum = sum * 10 + (cell.at[i] - '0');
    }
    *value = negative ? -sum : sum;
    return (i > 0 && i == cell.size) || decimal_value(cell, value);
}
