#include "formats/tile_text.h"

#include "base/number.h"

static bool parse_coordinate(Span text, int32_t *coordinate) {
    int64_t value = 0;
    if (!number_parse(text, &value) || value < -INT32_MAX || value > INT32_MAX) {
        return false;
    }
    *coordinate = (int32_t)value;
    return true;
}

bool tile_parse(Span text, Tile *tile) {
    text = span_trim(text);
    if (text.size >= 2 && ((text.at[0] == '(' && text.at[text.size - 1] == ')') ||
                           (text.at[0] == '[' && text.at[text.size - 1] == ']'))) {
        text = (Span){text.at + 1, text.size - 2};
    }
    Span x, y;
    return span_split(text, ",", &x, &y) && parse_coordinate(x, &tile->x) &&
           parse_coordinate(y, &tile->y);
}
