#include "formats/map/grid_survey.h"

#include <string.h>

#include "path/grid.h"

// What the next line with any cells holds.
typedef struct Survey {
    int64_t numbers, words;
    size_t longest_word;
    Span first;
    bool decimal_comma;
} Survey;

static Survey survey_line(Tokens *tokens) {
    Survey survey = {.first = span_of("")};
    Token last = {0};
    for (Token token; (token = tokens_next(tokens)).kind != TOKEN_END; last = token) {
        const int64_t cells = survey.numbers + survey.words;
        if ((token.kind == TOKEN_LINE_END && cells > 0) || cells > 2 * GRID_MAX_SIDE) {
            break;
        }
        if (token.kind != TOKEN_CELL) {
            continue;
        }
        survey.first = cells == 0 ? token.text : survey.first;
        // A tab after a comma only lines things up.
        survey.decimal_comma |= cells > 0 && last.kind == TOKEN_SEPARATOR &&
                                last.text.at[0] != ',' && last.text.at[-1] != ',';
        int64_t value = 0;
        if (cell_value(token.text, &value) || span_only(token.text, "0123456789.")) {
            survey.numbers++;
        } else {
            survey.words++;
            survey.longest_word =
                token.text.size > survey.longest_word ? token.text.size : survey.longest_word;
        }
    }
    return survey;
}

// A first row with a slip in it must be reported, not dropped as a title.
static bool is_title(Survey line, Survey next) {
    if (line.words == 0 || line.numbers > line.words + 2) {
        return false;
    }
    if (line.numbers + line.words != next.numbers + next.words) {
        return true;
    }
    if (line.numbers > 0) { // "Level 1", but not "0,x,0" or "S,0,0,G"
        return line.numbers <= line.words && line.longest_word > 1;
    }
    size_t bits = 0; // "Maze", but not "O110"
    for (size_t i = 0; i < line.first.size; i++) {
        bits += line.first.at[i] == '0' || line.first.at[i] == '1';
    }
    return line.words > 1 || 2 * bits <= line.first.size;
}

bool survey_skip_title(Tokens *tokens) {
    Tokens second = *tokens;
    const Survey first = survey_line(&second);
    Tokens third = second;
    const bool title = is_title(first, survey_line(&third));
    if (title) {
        *tokens = second;
    }
    return title;
}

bool survey_decimal_comma(Tokens tokens) {
    return survey_line(&tokens).decimal_comma;
}

bool survey_runs(Tokens tokens) {
    bool long_cell = false;
    for (Survey line; (line = survey_line(&tokens)).first.size > 0;) {
        if (line.numbers + line.words > 1 || !span_only((Span){line.first.at, 1}, "0123456789") ||
            memchr(line.first.at, '.', line.first.size)) {
            return false;
        }
        if (line.first.size > 3 || !span_only(line.first, "01")) {
            return line.first.size > 3; // too long for a cost
        }
        long_cell |= line.first.size > 1;
    }
    return long_cell;
}
