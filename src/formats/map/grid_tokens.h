// One tokenizer for every way of writing a number grid: CSV, JSON, Python and plain rows.
#pragma once

#include "base/span.h"

typedef enum TokenKind {
    TOKEN_CELL,      // a number, or a word that may turn out not to be one
    TOKEN_SEPARATOR, // a comma, a semicolon or a tab
    TOKEN_OPEN,      // any kind of bracket
    TOKEN_CLOSE,
    TOKEN_LINE_END,
    TOKEN_END,
} TokenKind;

typedef struct Token {
    TokenKind kind;
    Span text; // without quotes
} Token;

// Spaces, quotes, blank lines and comments (from #, // or a Markdown fence) make no tokens.
// Copy it to look ahead.
typedef struct Tokens {
    Lines lines;
    Span rest; // of the current line
    bool in_line, in_quotes;
    bool decimal_comma; // 1,0 is one cell, as it always is inside quotes
} Tokens;

Token tokens_next(Tokens *tokens);

// The value of a cell that is a whole number, however it is written: 1, +1, 1.0, 1,0 or 1.00e+00.
bool cell_value(Span cell, int64_t *value);
