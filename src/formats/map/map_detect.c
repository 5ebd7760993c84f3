// Tells the formats apart by their content, so that a file with a slip in it still goes to the
// reader that can name the slip.
#include <string.h>

#include "base/memory.h"
#include "formats/map/grid/cost_grid.h"
#include "formats/map/level_text.h"
#include "formats/map/map_reader.h"

enum { SAMPLE_LINES = 200, SAMPLE_WIDTH = 400 };

// Files that people may take for maps, by how they start.
static const struct {
    const char *start, *also, *cause;
} others[] = {
    {"<", "<tileset", "this is a tileset or a template of Tiled's; the map is a .tmx file"},
    {"version 1", ".map", "this is a .scen file of queries; the map is the .map file beside it"},
    {"coldtrail replay", "", "this is a replay, not a map; 'watch' and 'verify' open it"},
};

static bool is_moving_ai(Lines lines) {
    Span type = lines.text;
    if (!span_is(span_take_word(&type), "type")) {
        return false;
    }
    return span_is(span_trim(type), "octile") ||
           (lines_next_filled(&lines) &&
            (span_starts_with(lines.text, "height") || span_starts_with(lines.text, "width")));
}

// Above 0 if a line looks like a row of a level, below 0 if like a row of numbers.
static int32_t vote(Span line) {
    line.size = line.size < SAMPLE_WIDTH ? line.size : SAMPLE_WIDTH;
    Span code, comment, key, value;
    span_split(line, "#", &code, &comment);
    if (level_header_split(line, &key, &value)) {
        return count_bytes(value, "[({") >= 2 ? -1 : 0; // as in "grid = [[0, 1]]"
    }
    int64_t number = 0;
    if (span_only(line, "0123456789") || number_parse(line, &number)) {
        return -1;
    }
    const size_t digits = count_bytes(code, "0123456789");
    if (digits > count_bytes(code, ".") / 2 && count_bytes(code, ",; \t\"") > 0) {
        return -2;
    }
    const size_t letters = count_bytes(line, TERRAIN_LETTERS THING_LETTERS) - digits;
    if (2 * letters > line.size - digits - count_bytes(line, " ")) {
        return span_starts_with(line, "# ") ? 0 : 1; // which may be a comment on numbers
    }
    return count_bytes(code, "[{") > 0 ? -2 : 0;
}

bool map_detect(MapReader *reader) {
    Lines lines = reader->lines;
    if (!lines_next_filled(&lines)) {
        return READER_FAIL(reader, reader->source->lines_before, "the map is empty");
    }
    for (int32_t i = 0; i < COUNT_OF(others); i++) {
        if (span_starts_with(lines.text, others[i].start) &&
            strstr(lines.text.at, others[i].also)) {
            return READER_FAIL(reader, lines.number, "%s", others[i].cause);
        }
    }
    if (is_moving_ai(lines)) {
        reader->reading->format = FORMAT_MOVING_AI;
        return true;
    }
    if (cost_grid_marked(reader->bytes, &(Mark){0}, &(Mark){0})) {
        reader->reading->format = FORMAT_NUMBER_GRID;
        return true;
    }
    int32_t votes = vote(lines.text);
    for (int32_t i = 1; i < SAMPLE_LINES && lines_next_filled(&lines); i++) {
        votes += vote(lines.text);
    }
    reader->reading->format = votes < 0 ? FORMAT_NUMBER_GRID : FORMAT_LEVEL;
    return true;
}
