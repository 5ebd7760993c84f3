// Splits printed text into numbers, words and single marks.
#pragma once

#include "base/span.h"

typedef enum TokenKind { TOKEN_END, TOKEN_NUMBER, TOKEN_WORD, TOKEN_MARK } TokenKind;

typedef struct Token {
    TokenKind kind;
    Span text;
} Token;

// Removes and returns the next token, passing over spaces and comments. Digits that are not a
// number of their own make a word: those of Vec2, 0x7f3a50, Node@1b6d, 2026-01-02 and 12:30:45.
Token token_take(Span *rest);

bool token_is_one_of(Token token, const char *marks);

// 1 for an opening bracket, -1 for a closing one, and otherwise 0.
int64_t token_depth(Token token);

// What follows "name": in a JSON object or a Python dictionary. Empty if there is no such member.
Span member_value(Span text, const char *name);
