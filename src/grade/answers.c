// Numbers pair up into tiles. The words and marks between them serve only to notice a pairing that
// cannot be what was meant, so that such a line is called unreadable and not wrong.
#include "grade/answers.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "grade/tokens.h"

enum { END_NUMBERS = 4 }; // those of the start and the goal

// A word before a number that says which of a pair it is, as in {"y": 0, "x": 1}.
typedef enum Key { KEY_NONE, KEY_X, KEY_Y, KEY_ROW, KEY_COL, KEY_COLUMN } Key;
static const char *const key_words[] = {"x", "y", "row", "col", "column"};

// What has come since the last number.
typedef struct Gap {
    Span word;     // the last word
    Key key;       // what that word is
    bool wrapped;  // that word is called, as in np.int64(3)
    bool brackets; // one was opened or closed
    bool opened;   // a bracket, as in []
    bool dots;     // "..."
} Gap;

typedef struct Reader {
    Answer *answer;
    Gap gap;
    int64_t numbers, depth;
    int64_t plain_pairs; // pairs that look like a tile, unlike the "20 of 20" of a sentence
    int64_t bars;
    int32_t first;   // the first number of the pair being read
    bool row_first;  // for this pair
    Span bad_number; // the first that is not a whole one
    Span listed;     // a word in brackets where the path should be, as in ['right', 'down']
    bool shortened, start_is_late, other_words;
} Reader;

Tile tile_turned(Tile tile, bool row_first) {
    return row_first ? (Tile){tile.y, tile.x} : tile;
}

TileText as_written(const Answer *answer, Tile tile) {
    const Tile written = tile_turned(tile, answer->row_first);
    TileText text;
    snprintf(text.text, sizeof text.text, "%d,%d", written.x, written.y);
    return text;
}

static bool says_no_path(Span word) {
    static const char *const words[] = {"no",   "not",   "none",        "null",      "nil",
                                        "path", "false", "unreachable", "undefined", "found"};
    return span_find(word, words, COUNT_OF(words)) >= 0;
}

static void append(PathTiles *list, Tile tile) {
    list->tiles = must_grow(list->tiles, &list->capacity, list->count + 1, sizeof tile);
    list->tiles[list->count++] = tile;
}

static bool read_coordinate(Span word, int32_t *coordinate) {
    int64_t whole = 0;
    char *text = number_parse(word, &whole) ? NULL : span_copy(word); // as in 3.0e+00
    const double value = text ? strtod(text, NULL) : (double)whole;
    free(text);
    *coordinate = value >= -INT32_MAX && value <= INT32_MAX ? (int32_t)value : 0;
    return *coordinate == value;
}

static void finish_pair(Reader *reader, int32_t second) {
    Answer *answer = reader->answer;
    const Gap gap = reader->gap;
    const bool key = gap.wrapped || gap.key != KEY_NONE;
    reader->plain_pairs += key || gap.word.size == 0 || reader->depth > 0;
    if (!key && (gap.word.size > 0 || gap.brackets)) {
        answer->doubt = "not all of its numbers pair up as tiles";
    }
    const Tile tile = tile_turned((Tile){reader->first, second}, reader->row_first);
    if (reader->numbers == 2) {
        answer->start = tile;
    } else if (reader->numbers == END_NUMBERS) {
        answer->goal = tile;
        answer->has_ends = reader->bad_number.size == 0;
    } else {
        append(answer->lists_expanded ? &answer->expanded : &answer->path, tile);
    }
}

static void read_number(Reader *reader, Span text) {
    int32_t value = 0;
    if (!read_coordinate(text, &value) && reader->bad_number.size == 0) {
        reader->bad_number = text;
    }
    reader->shortened |= reader->gap.dots;
    if (++reader->numbers % 2 == 0) {
        finish_pair(reader, value);
    } else {
        const Key key = reader->gap.key;
        reader->first = value;
        reader->row_first =
            key == KEY_Y || key == KEY_ROW || (reader->answer->row_first && key < KEY_COL);
    }
    reader->gap = (Gap){0};
}

static void read_word(Reader *reader, Span word, Span rest, int64_t path_depth) {
    reader->gap.word = word;
    reader->gap.key = (Key)(1 + span_find(word, key_words, COUNT_OF(key_words)));
    reader->gap.wrapped = span_starts_with(rest, "(");
    reader->start_is_late |= reader->numbers >= 2 && span_is(word, "start") && reader->depth > 0;
    if (reader->numbers == END_NUMBERS && !reader->answer->lists_expanded && !says_no_path(word)) {
        reader->other_words = true;
        if (reader->depth > path_depth && reader->listed.size == 0) {
            reader->listed = word;
        }
    }
}

int64_t brackets_opened(Span line) {
    int64_t depth = 0;
    for (Token token; (token = token_take(&line)).kind != TOKEN_END;) {
        depth += token_depth(token);
    }
    return depth;
}

static void read_tokens(Reader *reader, Span rest) {
    int64_t path_depth = 0; // the fewest brackets that have been open since the last number
    for (Token token; (token = token_take(&rest)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_NUMBER) {
            read_number(reader, token.text);
            path_depth = reader->depth;
        } else if (token.kind == TOKEN_WORD) {
            read_word(reader, token.text, rest, path_depth);
        } else if (token_is_one_of(token, "|")) {
            reader->bars++;
            reader->answer->lists_expanded = true;
        } else {
            const int64_t change = token_depth(token);
            reader->depth += change;
            path_depth = reader->depth < path_depth ? reader->depth : path_depth;
            reader->gap.brackets |= change != 0;
            reader->gap.opened |= change > 0;
            reader->gap.dots |= token_is_one_of(token, ".") && span_starts_with(rest, "..");
        }
    }
}

// An object's members may be in any order, and among others.
static void read_parts(Reader *reader, Span text) {
    const Span start = memchr(text.at, ':', text.size) ? member_value(text, "start") : (Span){0};
    const Span goal = start.size > 0 ? member_value(text, "goal") : start;
    const Span path = goal.size > 0 ? member_value(text, "path") : goal;
    if (path.size == 0) {
        read_tokens(reader, text);
        return;
    }
    read_tokens(reader, start);
    read_tokens(reader, goal);
    read_tokens(reader, path);
}

// Several bars, or one with nothing but a path after it, only set the parts of a line apart.
static void undo_separating_bars(const Reader *reader) {
    Answer *answer = reader->answer;
    PathTiles *after = &answer->expanded;
    const bool only_a_path = answer->path.count == 0 && after->count > 0 &&
                             tile_equal(after->tiles[after->count - 1], answer->goal);
    if (reader->bars > 1 || only_a_path) {
        for (int32_t i = 0; i < after->count; i++) {
            append(&answer->path, after->tiles[i]);
        }
        after->count = 0;
        answer->lists_expanded = false;
    }
}

static bool check_reading(const Reader *reader, Error *why) {
    if (reader->bad_number.size > 0) {
        return error_set(why, "'%.*s' is not a row or a column", SPAN_QUOTE(reader->bad_number));
    }
    if (reader->start_is_late) {
        return error_set(why, "the start is not the first tile on it");
    }
    if (reader->numbers % 2 != 0) {
        return error_set(why, "it has %d numbers, but each tile takes two", (int)reader->numbers);
    }
    if (reader->answer->path.count == 0 && reader->listed.size > 0) {
        return error_set(why, "the path holds '%.*s', not tiles", SPAN_QUOTE(reader->listed));
    }
    return true;
}

static const char *find_doubt(const Reader *reader) {
    if (reader->shortened) {
        return "'...' stands for some of its tiles";
    }
    if (reader->depth > 0) {
        return "a bracket is never closed";
    }
    if (reader->answer->path.count == 0 && reader->other_words) {
        return "it has words where the path should be";
    }
    return reader->answer->doubt;
}

void explain_unread(Error *why, const char *cause) {
    error_set(why, "cannot read this line: %s; write a start, a goal and the path, as in %s", cause,
              ANSWER_FORM);
}

AnswerKind answer_read(Answer *answer, Span text, Error *why) {
    *answer = (Answer){
        .row_first = answer->row_first, .path = answer->path, .expanded = answer->expanded};
    answer->path.count = answer->expanded.count = 0;
    Reader reader = {.answer = answer};
    read_parts(&reader, text);
    if (reader.plain_pairs < 2) {
        answer->has_ends = false;
        return ANSWER_PROSE;
    }
    undo_separating_bars(&reader);
    answer->only_ends = reader.numbers == END_NUMBERS && reader.bars == 0 && !reader.gap.opened &&
                        !says_no_path(reader.gap.word);
    answer->doubt = find_doubt(&reader);
    Error cause;
    if (!check_reading(&reader, &cause)) {
        explain_unread(why, cause.text);
        return ANSWER_UNREAD;
    }
    return ANSWER_READ;
}

void answer_free(Answer *answer) {
    free(answer->path.tiles);
    free(answer->expanded.tiles);
    *answer = (Answer){0};
}

bool continues_list(Span line) {
    const Span text = span_trim(line);
    return text.size == 0 || text.at != line.at || strchr(")]}", text.at[0]);
}

// As print(start, goal) and then print(path) leave it.
static bool is_path_below_ends(Span ends, Span next) {
    if (memchr(ends.at, '[', ends.size) ||
        !(span_starts_with(next, "[(") || span_starts_with(next, "[["))) {
        return false;
    }
    Answer answer = {0};
    Reader reader = {.answer = &answer};
    read_tokens(&reader, ends);
    answer_free(&answer);
    return reader.numbers == END_NUMBERS && reader.gap.word.size == 0;
}

static bool is_empty_row(Span line) {
    Token token = token_take(&line);
    while (token_is_one_of(token, ",;\"")) {
        token = token_take(&line);
    }
    return token.kind == TOKEN_END;
}

bool answers_next(Lines *lines, Span *text, int64_t *number) {
    do {
        if (!lines_next_filled(lines)) {
            return false;
        }
    } while (is_empty_row(lines->text));
    *text = lines->text;
    *number = lines->number;
    // A lone "[" opens a list of answers, not one answer.
    int64_t depth = span_is(*text, "[") ? 0 : brackets_opened(*text);
    for (Lines next = *lines; lines_next_filled(&next); *lines = next) {
        if (depth > 0 ? !continues_list(next.raw) : !is_path_below_ends(*text, next.text)) {
            break;
        }
        depth += brackets_opened(next.text);
        text->size = (size_t)(next.text.at - text->at) + next.text.size;
    }
    return true;
}
