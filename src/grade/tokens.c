#include "grade/tokens.h"

#include <ctype.h>
#include <string.h>

// 0 past the end.
static int byte_at(Span text, size_t at) {
    return at < text.size ? (unsigned char)text.at[at] : 0;
}

static bool is_among(int byte, const char *bytes) {
    while (*bytes && *bytes != byte) {
        bytes++;
    }
    return *bytes != 0;
}

static int is_word_byte(int byte) {
    return isalnum(byte) || byte == '_' || byte == '@';
}

static size_t skip_while(Span text, size_t at, int (*holds)(int byte)) {
    while (holds(byte_at(text, at))) {
        at++;
    }
    return at;
}

// Lisp and Ruby print values such as #(3 0), and a spreadsheet errors such as #REF! and #N/A.
static bool starts_comment(Span text) {
    if (byte_at(text, 0) != '#') {
        return byte_at(text, 0) == '/' && byte_at(text, 1) == '/';
    }
    const bool is_value =
        is_among(byte_at(text, 1), "([{<") ||
        (isupper(byte_at(text, 1)) && (isupper(byte_at(text, 2)) || byte_at(text, 2) == '/'));
    return !is_value;
}

static Span skip_spaces_and_comments(Span text) {
    for (text = span_trim_start(text); starts_comment(text); text = span_trim_start(text)) {
        Lines lines = {.rest = text};
        lines_next(&lines);
        text = lines.rest;
    }
    return text;
}

// The size of a date, a time or a version: three runs of digits with the same mark between them.
static size_t stamp_size(Span text) {
    size_t end = skip_while(text, 0, isdigit);
    const int mark = byte_at(text, end);
    int32_t runs = 1;
    for (; runs <= 3 && byte_at(text, end) == mark && isdigit(byte_at(text, end + 1)); runs++) {
        end = skip_while(text, end + 1, isdigit);
    }
    return runs == 3 && is_among(mark, "-/.:") ? end : 0;
}

// Also 3.0, or 3.000e+00 as NumPy saves it.
static size_t number_size(Span text) {
    size_t end = skip_while(text, 1, isdigit);
    if (byte_at(text, end) == '.' && isdigit(byte_at(text, end + 1))) {
        end = skip_while(text, end + 1, isdigit);
    }
    const size_t power = end + 1 + is_among(byte_at(text, end + 1), "+-");
    if (tolower(byte_at(text, end)) == 'e' && isdigit(byte_at(text, power))) {
        end = skip_while(text, power, isdigit);
    }
    return end;
}

static Token take(Span *rest, TokenKind kind, size_t size) {
    const Token token = {kind, {rest->at, size}};
    *rest = span_skip(*rest, size);
    return token;
}

static Token take_number(Span *rest) {
    const Token number = take(rest, TOKEN_NUMBER, number_size(*rest));
    // What is stuck to a number's end says nothing: the L of 3L, or the dash of 0,0-1,0.
    *rest = span_skip(*rest, byte_at(*rest, 0) == '-' ? 1 : skip_while(*rest, 0, isalpha));
    return number;
}

Token token_take(Span *rest) {
    *rest = skip_spaces_and_comments(*rest);
    const int first = byte_at(*rest, 0);
    const int second = byte_at(*rest, 1);
    if (rest->size == 0) {
        return take(rest, TOKEN_END, 0);
    }
    if (isdigit(first) && !(first == '0' && tolower(second) == 'x')) {
        const size_t stamp = stamp_size(*rest);
        return stamp > 0 ? take(rest, TOKEN_WORD, stamp) : take_number(rest);
    }
    if (is_word_byte(first)) {
        return take(rest, TOKEN_WORD, skip_while(*rest, 0, is_word_byte));
    }
    if (first == '#' && span_starts_with(*rest, "#DIV/0!")) { // the spreadsheet error with a digit
        return take(rest, TOKEN_WORD, strlen("#DIV/0!"));
    }
    return first == '-' && isdigit(second) ? take_number(rest) : take(rest, TOKEN_MARK, 1);
}

int64_t token_depth(Token token) {
    return token_is_one_of(token, "([{") - token_is_one_of(token, ")]}");
}

Span member_value(Span text, const char *name) {
    Token token = token_take(&text);
    while (token.kind != TOKEN_END &&
           !(span_is(token.text, name) &&
             (span_starts_with(text, "\":") || span_starts_with(text, "':")))) {
        token = token_take(&text);
    }
    const char *first = text.at;
    for (int64_t depth = 0; token.kind != TOKEN_END && depth >= 0; depth += token_depth(token)) {
        token = token_take(&text);
        depth -= depth == 0 && token_is_one_of(token, ",");
    }
    return (Span){first, (size_t)(token.text.at - first)};
}

bool token_is_one_of(Token token, const char *marks) {
    return token.kind == TOKEN_MARK && is_among((unsigned char)token.text.at[0], marks);
}
