#include "formats/mission_text.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/suggest.h"
#include "formats/tile_text.h"
#include "sim/mission/prompt.h"

enum { MAX_ASKED = 9999 };

const char *const scenery_names[SCENERY_COUNT] = {"night",   "garden", "harbour",
                                                  "foundry", "vault",  "frost"};

bool mission_read_look(Level *level, Span value, Error *error) {
    const int32_t look = choice_read("look", value, scenery_names, SCENERY_COUNT, error);
    level->mission.look = look < 0 ? SCENERY_NIGHT : (Scenery)look;
    return look >= 0;
}

// Finds the feat whose words begin the text, however they are spaced, and leaves what follows.
static int32_t take_feat(Span *text, Error *error) {
    char name[32] = "";
    for (Span rest = *text, word;
         (word = span_take_word(&rest)).size > 0 && !span_only(word, "+-.0123456789");
         *text = span_trim(rest)) {
        text_append(name, sizeof name, "%s%.*s", name[0] ? " " : "", SPAN_QUOTE(word));
    }
    const char *names[FEAT_COUNT];
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        names[feat] = feat_rows[feat].name;
    }
    return choice_read("challenge", span_of(name), names, FEAT_COUNT, error);
}

static bool read_feat(Challenge *challenge, Span text, Error *error) {
    const int32_t feat = take_feat(&text, error);
    if (feat < 0) {
        return false;
    }
    const FeatRow *row = &feat_rows[feat];
    int64_t count = 1;
    if (challenge->asks[feat]) {
        return error_set(error, "the challenge has '%s' twice", row->name);
    }
    if (row->avoided != (text.size == 0)) {
        return error_set(error, "'%s' takes %s number", row->name, row->avoided ? "no" : "a");
    }
    if (!row->avoided && !number_read(row->name, text, 0, 1, MAX_ASKED, &count, error)) {
        return false;
    }
    challenge->asks[feat] = (int32_t)count;
    return true;
}

bool mission_read_challenge(Level *level, Span value, Error *error) {
    for (Span part; value.size > 0;) {
        span_split(value, ",", &part, &value);
        if (!read_feat(&level->mission.challenge, part, error)) {
            return false;
        }
    }
    return true;
}

Span prompt_take_piece(Span *text, Control *control) {
    static const char *const names[CONTROL_COUNT] = {
        [CONTROL_UP] = "{move}",     [CONTROL_DASH] = "{dash}",   [CONTROL_DECOY] = "{decoy}",
        [CONTROL_RETRY] = "{retry}", [CONTROL_PAUSE] = "{pause}", [CONTROL_INSPECT] = "{inspect}"};
    Span piece = {text->at, 1};
    for (*control = 0; *control < CONTROL_COUNT; (*control)++) {
        if (names[*control] && span_starts_with(*text, names[*control])) {
            piece.size = strlen(names[*control]);
            break;
        }
    }
    while (*control == CONTROL_COUNT && piece.size < text->size && text->at[piece.size] != '{') {
        piece.size++;
    }
    *text = span_skip(*text, piece.size);
    return piece;
}

static bool read_occasion(const Level *level, Span when, Prompt *prompt, Error *error) {
    if (tile_parse(when, &prompt->tile)) {
        const Tile tile = prompt->tile;
        prompt->occasion = OCCASION_TILE;
        return (tile.x >= 0 && tile.y >= 0 && tile.x < level->width && tile.y < level->height) ||
               error_set(error, "the prompt's tile %d,%d is off the map", tile.x, tile.y);
    }
    const char *names[OCCASION_TILE];
    for (Occasion occasion = 0; occasion < OCCASION_TILE; occasion++) {
        names[occasion] = occasion_rows[occasion].name;
    }
    if (when.size == 0) {
        return error_set(error, "a prompt needs its occasion or a tile, as in 'prompt start: ...'");
    }
    const int32_t occasion = choice_read("occasion", when, names, OCCASION_TILE, error);
    prompt->occasion = (Occasion)occasion;
    return occasion >= 0;
}

bool mission_read_prompt(Level *level, Span when, Span text, Error *error) {
    Mission *mission = &level->mission;
    Prompt prompt = {0};
    if (!read_occasion(level, span_trim(when), &prompt, error)) {
        return false;
    }
    if (mission->prompt_count == MAX_PROMPTS) {
        return error_set(error, "more prompts than the limit of %d", MAX_PROMPTS);
    }
    if (text.size == 0 || text.size >= PROMPT_SIZE) {
        return error_set(error, "a prompt has 1 to %d bytes of text", PROMPT_SIZE - 1);
    }
    span_copy_printable(text, prompt.text, sizeof prompt.text);
    for (Control control; text.size > 0;) {
        const Span piece = prompt_take_piece(&text, &control);
        if (control == CONTROL_COUNT && piece.at[0] == '{') {
            return error_set(error, "a prompt's keys are {move}, {dash}, {decoy}, {retry}, {pause} "
                                    "and {inspect}");
        }
    }
    mission->prompts[mission->prompt_count++] = prompt;
    return true;
}

// The row's words end in "(s)" where the number decides between one and many.
static void add_count(ChallengeWords *words, const char *after, int32_t asked,
                      const int32_t *done) {
    const int stem = (int)strcspn(after, "(");
    if (done) {
        text_append(words->text, sizeof words->text, " %d/", *done < asked ? *done : asked);
    }
    text_append(words->text, sizeof words->text, "%s%d %.*s%s%s", done ? "" : " ", asked, stem,
                after, after[stem] && asked > 1 ? "s" : "", after[stem] ? after + stem + 3 : "");
}

ChallengeWords challenge_words(const Challenge *challenge, const Tally *tally) {
    ChallengeWords words = {""};
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        const FeatRow *row = &feat_rows[feat];
        if (challenge->asks[feat]) {
            text_append(words.text, sizeof words.text, "%s%s", words.text[0] ? ", " : "",
                        row->before);
        }
        if (challenge->asks[feat] && !row->avoided) {
            add_count(&words, row->after, challenge->asks[feat],
                      tally ? &tally->counts[feat] : NULL);
        }
    }
    words.text[0] = (char)toupper(words.text[0]);
    return words;
}
