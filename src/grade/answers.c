#include "grade/answers.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"

bool answers_next(Lines *lines) {
    while (lines_next_filled(lines)) {
        if (!span_starts_with(lines->text, "# ") && !span_only(lines->text, "#,; \t")) {
            return true;
        }
    }
    return false;
}

// 0 past the end.
static int byte_at(Span text, size_t at) {
    return at < text.size ? (unsigned char)text.at[at] : 0;
}

static size_t skip_while(Span text, size_t at, int (*holds)(int byte)) {
    while (holds(byte_at(text, at))) {
        at++;
    }
    return at;
}

// Finds the next number from `*at` on, and moves past it. Empty if there is none.
static Span next_number(Span line, size_t *at) {
    size_t first = *at;
    while (first < line.size && !isdigit(byte_at(line, first))) {
        // The digits in a word, as in np.int64(3) or Vec2(3, 4), are no number.
        first = isalpha(byte_at(line, first)) ? skip_while(line, first, isalnum) : first + 1;
    }
    size_t end = skip_while(line, first, isdigit);
    if (byte_at(line, end) == '.' && isdigit(byte_at(line, end + 1))) {
        end = skip_while(line, end + 1, isdigit);
    }
    const size_t power = end + 1 + (byte_at(line, end + 1) == '+' || byte_at(line, end + 1) == '-');
    if (tolower(byte_at(line, end)) == 'e' && isdigit(byte_at(line, power))) {
        end = skip_while(line, power, isdigit);
    }
    // A dash straight after a number, as in 0,0-1,0, is no minus sign.
    if (end > first && first > 0 && line.at[first - 1] == '-' && (*at == 0 || first - 1 > *at)) {
        first--;
    }
    *at = end;
    return (Span){line.at + first, end - first};
}

// Also 3.0, or 3.000e+00 as NumPy saves it.
static bool read_coordinate(Span word, int32_t *coordinate) {
    char *text = span_copy(word);
    const double value = strtod(text, NULL);
    free(text);
    *coordinate = value >= -INT32_MAX && value <= INT32_MAX ? (int32_t)value : 0;
    return *coordinate == value;
}

bool answer_parse(Answer *answer, Span line, Error *error) {
    int32_t numbers = 0;
    Tile tile = {0};
    size_t at = 0;
    answer->count = 0;
    for (Span word = next_number(line, &at); word.size > 0; word = next_number(line, &at)) {
        if (!read_coordinate(word, numbers++ % 2 == 0 ? &tile.x : &tile.y)) {
            return error_set(error, "'%.*s' is not a row or a column", SPAN_QUOTE(word));
        }
        if (numbers % 2 == 0) {
            answer->tiles =
                must_grow(answer->tiles, &answer->capacity, answer->count + 1, sizeof(Tile));
            answer->tiles[answer->count++] = tile;
        }
    }
    if (answer->count < ANSWER_PATH) {
        return error_set(
            error,
            "expected a start, a goal and then the path, as in (0, 0) (1, 0) [(0, 0), (1, 0)]");
    }
    return numbers % 2 == 0 ||
           error_set(error, "it has %d numbers, but each tile takes two", numbers);
}
