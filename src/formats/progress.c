#include "formats/progress.h"

#include <string.h>

#include "base/number.h"

#define HEADING "coldtrail progress"

static const char *const medal_names[MEDAL_COUNT] = {"par", "unhurt", "challenge", "baited"};

Progress progress_defaults(void) {
    Progress progress = {.version = PROGRESS_VERSION};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        progress.settings[setting] = setting_range(setting).usual;
    }
    return progress;
}

static const Record *find_record(const Progress *progress, const char *level, bool assisted) {
    for (const Record *at = progress->records; at < progress->records + progress->record_count;
         at++) {
        if (at->assisted == assisted && strcmp(at->level, level) == 0) {
            return at;
        }
    }
    return NULL;
}

const Record *progress_find(const Progress *progress, const char *level) {
    const Record *plain = find_record(progress, level, false);
    return plain ? plain : find_record(progress, level, true);
}

bool progress_add(Progress *progress, const Record *record) {
    const Record *known = find_record(progress, record->level, record->assisted);
    if (known) {
        Record *best = &progress->records[known - progress->records];
        best->medals |= record->medals;
        if (record->best_ticks < best->best_ticks) {
            best->best_ticks = record->best_ticks;
        }
    } else if (progress->record_count < MAX_RECORDS) {
        progress->records[progress->record_count++] = *record;
    } else {
        return false;
    }
    return true;
}

static void add_all(Progress *to, const Progress *from) {
    for (int32_t i = 0; i < from->record_count; i++) {
        progress_add(to, &from->records[i]);
    }
}

void progress_merge(Progress *progress, const int32_t *unchanged, Progress *saved) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (progress->settings[setting] != unchanged[setting]) {
            saved->settings[setting] = progress->settings[setting];
        }
    }
    add_all(saved, progress);
    add_all(progress, saved);
}

static bool read_heading(Span line, Progress *progress, Error *error) {
    int64_t version = 0;
    if (!span_starts_with(line, HEADING)) {
        return error_set(error, "expected '" HEADING " %d'", PROGRESS_VERSION);
    }
    if (!number_read("the version", span_trim(span_skip(line, strlen(HEADING))), 0, 1, INT32_MAX,
                     &version, error)) {
        return false;
    }
    progress->version = (int32_t)version;
    return version <= PROGRESS_VERSION || error_set(error, "this is from a newer release");
}

static bool read_record(Span level, Span value, Progress *progress, Error *error) {
    Record record = {0};
    int64_t ticks = 0;
    if (level.size == 0 || level.size >= sizeof record.level) {
        return error_set(error, "a level's name has 1 to %d bytes", (int)sizeof record.level - 1);
    }
    if (!number_read("the best time", span_take_word(&value), 0, 1, MAX_TICKS, &ticks, error)) {
        return false;
    }
    span_copy_printable(level, record.level, sizeof record.level);
    record.best_ticks = (int32_t)ticks;
    for (Span word = span_take_word(&value); word.size > 0; word = span_take_word(&value)) {
        const int32_t medal = span_find(word, medal_names, MEDAL_COUNT);
        if (medal >= 0) {
            record.medals |= 1U << medal;
        } else if (span_is(word, "assisted")) {
            record.assisted = true;
        } else {
            return error_set(error, "'%.*s' is not a medal", SPAN_QUOTE(word));
        }
    }
    return progress_add(progress, &record) || error_set(error, "more than %d levels", MAX_RECORDS);
}

static bool read_line(Span line, Progress *progress, Error *error) {
    Span key;
    Span value;
    span_split(line, ":", &key, &value);
    Span rest = key;
    return span_is(span_take_word(&rest), "level")
               ? read_record(span_trim(rest), value, progress, error)
               : settings_read(progress->settings, key, value, error);
}

bool progress_parse(const char *name, Span text, Progress *progress, Error *error) {
    *progress = progress_defaults();
    Lines lines = lines_of(text);
    bool good =
        read_heading(lines_next_statement(&lines) ? lines.text : span_of(""), progress, error);
    while (good && lines_next_statement(&lines)) {
        good = read_line(lines.text, progress, error);
    }
    return good || error_locate(error, name, lines.number);
}

Buffer progress_text(const Progress *progress) {
    Buffer text = {0};
    buffer_printf(&text, HEADING " %d\n", PROGRESS_VERSION);
    settings_write(progress->settings, &text);
    for (int32_t i = 0; i < progress->record_count; i++) {
        const Record *record = &progress->records[i];
        buffer_printf(&text, "level %s: %d", record->level, record->best_ticks);
        for (int32_t medal = 0; medal < MEDAL_COUNT; medal++) {
            if (record->medals >> medal & 1) {
                buffer_printf(&text, " %s", medal_names[medal]);
            }
        }
        buffer_add(&text, record->assisted ? " assisted\n" : "\n");
    }
    return text;
}

Medals medals_offered(const Level *level) {
    return (Medals)(level->par_ticks > 0) << MEDAL_PAR | 1U << MEDAL_UNHURT |
           (Medals)challenge_is_set(&level->mission.challenge) << MEDAL_CHALLENGE;
}

Medals medals_earned(const World *world, const Tally *tally) {
    const Level *level = world->level;
    if (world->outcome != OUTCOME_WON) {
        return 0;
    }
    return (Medals)(world->tick <= level->par_ticks) << MEDAL_PAR |
           (Medals)(world->player.health == level->tuning.player_health) << MEDAL_UNHURT |
           (Medals)challenge_met(&level->mission.challenge, tally) << MEDAL_CHALLENGE;
}
