// If a test here fails, a change has broken the replays that users have stored.
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "os/file.h"
#include "replay/format/prediction.h"
#include "replay/format/values.h"
#include "replay/playback/playback.h"

#define FROZEN SOURCE_DIR "/tests/replays/frozen/"

static Playback *open_frozen(Span name) {
    char path[512];
    Error error;
    snprintf(path, sizeof path, FROZEN "%.*s", SPAN_QUOTE(name));
    Playback *playback = playback_open(path, &error);
    if (!playback) {
        fail_msg("%s", error.text);
    }
    return playback;
}

static bool knows_now(const World *world, const Guard *guard) {
    return guard->sees || (guard->state == STATE_CHASE && guard_has_news(world, guard));
}

static uint32_t checksum(Playback *playback, EntityKind kind, const Field *field) {
    uint32_t sum = 0;
    for (int32_t tick = 0; tick <= playback_last_tick(playback); tick++) {
        const World *world = playback_seek(playback, tick);
        for (int32_t i = 0; i < entity_count(world, kind); i++) {
            if (strcmp(field->name, "lost_at") == 0 && knows_now(world, &world->guards[i])) {
                continue; // format 1 did not keep it up then
            }
            char text[1024];
            field_describe(world, (Entity){kind, i}, field, text, sizeof text);
            for (size_t k = 0; k <= strlen(text); k++) {
                sum = sum * 31 + (uint8_t)text[k];
            }
        }
    }
    return sum;
}

// Returns how many fields it checked. One that has since been removed has nowhere to be shown.
static int32_t check_sums(Playback *playback, Span file, Span line) {
    EntityKind kind;
    Error error;
    int32_t checked = 0;
    assert_true(entity_kind_read(&line, &kind, &error));
    for (Span item; (item = span_take_word(&line)).size > 0;) {
        Span name, sum;
        assert_true(span_split(item, "=", &name, &sum));
        const Field *field = field_find(kind, name);
        if (field && checksum(playback, kind, field) != strtoul(sum.at, NULL, 16)) {
            fail_msg("%.*s: the %s's '%s' is not as recorded", SPAN_QUOTE(file),
                     field_tables[kind].name, field->name);
        }
        checked += field != NULL;
    }
    return checked;
}

// A map must be read as the release that recorded it read it, even if that was a mistake.
static void check_map(const Level *level, Span file, Span recorded) {
    uint32_t sum = 0;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        sum = sum * 31 + grid_cost(level->grid, level_tile(level, i));
    }
    char text[64];
    snprintf(text, sizeof text, "%dx%d=%08x", level->width, level->height, sum);
    if (!span_is(recorded, text)) {
        fail_msg("%.*s: the map is not as recorded", SPAN_QUOTE(file));
    }
}

static char *read_values(void) {
    size_t size;
    Error error;
    return must_have(file_read(FROZEN "values.txt", MEGABYTE, &size, &error));
}

TEST(every_field_of_a_frozen_replay_is_as_recorded_on_every_tick) {
    char *values = read_values();
    Playback *playback = NULL;
    Span file = {0};
    int32_t checked = 0;
    for (Lines lines = lines_of(span_of(values)); lines_next_statement(&lines);) {
        Span rest = lines.text;
        const Span first = span_take_word(&rest);
        if (span_is(first, "map")) {
            check_map(playback_world(playback)->level, file, span_trim(rest));
        } else if (span_is(first, "file")) {
            playback_destroy(playback);
            file = span_take_word(&rest);
            playback = open_frozen(file);
            assert_int_equal(playback_last_tick(playback), strtol(rest.at, NULL, 10));
        } else {
            checked += check_sums(playback, file, lines.text);
        }
    }
    assert_true(checked > 300);
    playback_destroy(playback);
    free(values);
}

// The text of every frozen replay of format 1.
static Buffer format_1_text(void) {
    char *values = read_values();
    Buffer all = {0};
    for (Lines lines = lines_of(span_of(values)); lines_next_statement(&lines);) {
        Span rest = lines.text;
        if (span_is(span_take_word(&rest), "file")) {
            const Span name = span_take_word(&rest);
            char path[512];
            size_t size;
            Error error;
            snprintf(path, sizeof path, FROZEN "%.*s", SPAN_QUOTE(name));
            char *text = must_have(file_read(path, MEGABYTE, &size, &error));
            buffer_add(&all, span_starts_with(span_of(text), REPLAY_MAGIC " 1") ? text : "");
            free(text);
        }
    }
    free(values);
    return all;
}

TEST(the_frozen_replays_reach_every_field_and_word_of_format_1) {
    Buffer text = format_1_text();
    for (int32_t kind = 0; kind < ENTITY_KINDS; kind++) {
        const Layout *layout = &format_1.layouts[kind];
        for (const Field *field = layout->fields; field < layout->fields + layout->count; field++) {
            // Every field starts at its first word, and the totals are always guessed rightly.
            const bool is_word = field->type == FIELD_WORD && field->max > 1; // not a flag
            const bool is_total = field->max > INT32_MAX;
            for (int32_t word = 1; !is_total && word <= (is_word ? field->max : 1); word++) {
                char item[64];
                snprintf(item, sizeof item, " %s=%s", field->name,
                         is_word ? field->word(word) : "");
                if (!strstr(buffer_span(&text, 0).at, item)) {
                    fail_msg("no frozen replay has '%s'", item);
                }
            }
        }
    }
    buffer_free(&text);
}

TEST(format_1_is_shown_with_the_later_rules_turned_off) {
    static const char *const off[] = {"smooth",      "notice_ticks", "noise_range", "call_range",
                                      "decoy_ticks", "door_memory",  "guess_count", "guard_moves"};
    Playback *playback = open_frozen(span_of("1-crowd.replay"));
    for (int32_t i = 0; i < COUNT_OF(off); i++) {
        const TuningKey *key = tuning_find(span_of(off[i]));
        assert_non_null(key);
        assert_int_equal(tuning_get(&playback_world(playback)->level->tuning, key),
                         strcmp(off[i], "guard_moves") == 0 ? 4 : 0);
    }
    playback_destroy(playback);
}

TEST(a_guard_of_format_1_believes_what_it_tracks_and_then_what_it_planned_for) {
    Playback *playback = open_frozen(span_of("1-chase-to-patrol.replay"));
    int32_t tracking = 0, blind = 0;
    for (int32_t tick = 1; tick <= playback_last_tick(playback); tick++) {
        const World *world = playback_seek(playback, tick);
        const Guard *guard = &world->guards[0];
        if (knows_now(world, guard)) {
            assert_true(guard_has_news(world, guard));
            assert_int_equal(guard->belief.source, guard->sees ? SOURCE_SIGHT : SOURCE_CHEAT);
            assert_true(vec_equal(guard->belief.at, world->player.at));
            tracking++;
        } else if (guard->state == STATE_CHASE && guard->plan.tick == tick) {
            assert_true(vec_equal(guard->belief.at, guard->plan.ghost));
            blind++;
        }
    }
    assert_true(tracking > 0 && blind > 0);
    playback_destroy(playback);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_of_a_frozen_replay_is_as_recorded_on_every_tick),
        cmocka_unit_test(the_frozen_replays_reach_every_field_and_word_of_format_1),
        cmocka_unit_test(format_1_is_shown_with_the_later_rules_turned_off),
        cmocka_unit_test(a_guard_of_format_1_believes_what_it_tracks_and_then_what_it_planned_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
