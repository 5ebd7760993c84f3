#include "formats/progress.h"

#include <string.h>

#include "base/number.h"
#include "os/file.h"

#define HEADING "coldtrail progress"

static const char *const setting_names[SETTING_COUNT] = {"sound", "shake", "light", "fullscreen"};
static const char *const medal_names[MEDAL_COUNT] = {"par", "unhurt", "baited"};
static const char *const switch_names[] = {"off", "on"};

Progress progress_defaults(void) {
    return (Progress){.version = PROGRESS_VERSION,
                      .settings = {[SETTING_SOUND] = true, [SETTING_SHAKE] = true}};
}

const Record *progress_find(const Progress *progress, const char *level) {
    for (int32_t i = 0; i < progress->record_count; i++) {
        if (strcmp(progress->records[i].level, level) == 0) {
            return &progress->records[i];
        }
    }
    return NULL;
}

bool progress_add(Progress *progress, const Record *record) {
    const Record *known = progress_find(progress, record->level);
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
        if (medal < 0) {
            return error_set(error, "'%.*s' is not a medal", SPAN_QUOTE(word));
        }
        record.medals |= 1U << medal;
    }
    return progress_add(progress, &record) || error_set(error, "more than %d levels", MAX_RECORDS);
}

static bool read_line(Span line, Progress *progress, Error *error) {
    Span key;
    Span value;
    span_split(line, ":", &key, &value);
    Span rest = key;
    if (span_is(span_take_word(&rest), "level")) {
        return read_record(span_trim(rest), value, progress, error);
    }
    const int32_t setting = span_find(key, setting_names, SETTING_COUNT);
    const int32_t state = span_find(value, switch_names, 2);
    if (setting < 0 || state < 0) {
        return error_set(error, "'%.*s' is not a setting that is on or off, nor a level's result",
                         SPAN_QUOTE(line));
    }
    progress->settings[setting] = state == 1;
    return true;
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

bool progress_write(const Progress *progress, const char *path, Error *error) {
    Replacement file;
    if (!replacement_begin(&file, path, error)) {
        return false;
    }
    fprintf(file.stream, HEADING " %d\n", PROGRESS_VERSION);
    for (int32_t i = 0; i < SETTING_COUNT; i++) {
        fprintf(file.stream, "%s: %s\n", setting_names[i], switch_names[progress->settings[i]]);
    }
    for (int32_t i = 0; i < progress->record_count; i++) {
        const Record *record = &progress->records[i];
        fprintf(file.stream, "level %s: %d", record->level, record->best_ticks);
        for (int32_t medal = 0; medal < MEDAL_COUNT; medal++) {
            if (record->medals >> medal & 1) {
                fprintf(file.stream, " %s", medal_names[medal]);
            }
        }
        fputc('\n', file.stream);
    }
    return replacement_commit(&file, error);
}

Medals medals_earned(const World *world) {
    const Level *level = world->level;
    if (world->outcome != OUTCOME_WON) {
        return 0;
    }
    return (Medals)(world->tick <= level->par_ticks) << MEDAL_PAR |
           (Medals)(world->player.health == level->tuning.player_health) << MEDAL_UNHURT |
           (Medals)(world->stats.baited >= BAITS_FOR_MEDAL) << MEDAL_BAITED;
}
