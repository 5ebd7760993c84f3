#include "formats/campaign.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/suggest.h"

// N-NAME for maps/N-NAME.txt, and NULL for any other asset.
static const char *level_name(const Asset *asset) {
    const char *name = strncmp(asset->stem, "maps/", 5) == 0 ? asset->stem + 5 : "";
    const size_t digits = strspn(name, "0123456789");
    return digits > 0 && name[digits] == '-' ? name : NULL;
}

static bool is_listed(const Campaign *campaign, const char *name) {
    for (int32_t i = 0; i < campaign->level_count; i++) {
        if (campaign->levels[i] == name) {
            return true;
        }
    }
    return false;
}

static bool add_level(Campaign *campaign, const char *name, Error *error) {
    if (campaign->level_count == MAX_CAMPAIGN_LEVELS) {
        return error_set(error, "more levels than the limit of %d", MAX_CAMPAIGN_LEVELS);
    }
    campaign->levels[campaign->level_count++] = name;
    campaign->chapters[campaign->chapter_count - 1].count++;
    return true;
}

static void add_chapter(Campaign *campaign, Span heading) {
    Chapter *chapter = &campaign->chapters[campaign->chapter_count++];
    Span name, idea;
    span_split(heading, ":", &name, &idea);
    span_copy_printable(name, chapter->name, sizeof chapter->name);
    span_copy_printable(idea, chapter->idea, sizeof chapter->idea);
    chapter->first = campaign->level_count;
}

static bool read_level(Campaign *campaign, Span line, const Asset *assets, Error *error) {
    for (const Asset *asset = assets; asset->path; asset++) {
        const char *name = level_name(asset);
        if (name && span_is(line, name)) {
            return is_listed(campaign, name) ? error_set(error, "%s is listed twice", name)
                                             : add_level(campaign, name, error);
        }
    }
    Suggestion suggestion = {.typed = line};
    for (const Asset *asset = assets; asset->path; asset++) {
        if (level_name(asset)) {
            suggestion_offer(&suggestion, level_name(asset));
        }
    }
    return error_unknown(error, "level", &suggestion, "write N-NAME for maps/N-NAME.txt");
}

static bool last_chapter_has_levels(const Campaign *campaign, Error *error) {
    const int32_t last = campaign->chapter_count - 1;
    return last < 0 || campaign->chapters[last].count > 0 ||
           error_set(error, "the chapter '%s' has no levels", campaign->chapters[last].name);
}

static bool read_line(Campaign *campaign, Span line, const Asset *assets, Error *error) {
    Span heading = line;
    if (!span_is(span_take_word(&heading), "chapter")) {
        return campaign->chapter_count > 0 ? read_level(campaign, line, assets, error)
                                           : error_set(error, "expected 'chapter NAME: its idea'");
    }
    if (campaign->chapter_count == MAX_CHAPTERS) {
        return error_set(error, "more chapters than the limit of %d", MAX_CHAPTERS);
    }
    const bool good = last_chapter_has_levels(campaign, error);
    add_chapter(campaign, heading);
    return good;
}

static const char *lowest_unlisted(const Campaign *campaign, const Asset *assets) {
    const char *lowest = NULL;
    for (const Asset *asset = assets; asset->path; asset++) {
        const char *name = level_name(asset);
        if (name && !is_listed(campaign, name) &&
            (!lowest || strtol(name, NULL, 10) < strtol(lowest, NULL, 10))) {
            lowest = name;
        }
    }
    return lowest;
}

bool campaign_parse(const char *name, Span text, const Asset *assets, Campaign *campaign,
                    Error *error) {
    *campaign = (Campaign){0};
    Lines lines = lines_of(text);
    bool good = true;
    while (good && lines_next_statement(&lines)) {
        good = read_line(campaign, lines.text, assets, error);
    }
    good = good && last_chapter_has_levels(campaign, error);
    if (good && lowest_unlisted(campaign, assets)) {
        add_chapter(campaign, span_of("More"));
    }
    for (const char *level; good && (level = lowest_unlisted(campaign, assets));) {
        good = add_level(campaign, level, error);
    }
    return good || error_locate(error, name, lines.number);
}

Campaign campaign_builtin(void) {
    const Asset *list = asset_find("maps/campaign.list");
    Campaign campaign;
    Error error;
    if (!campaign_parse(list->path, (Span){list->bytes, list->size}, data_assets, &campaign,
                        &error)) {
        // The program was built from a faulty file, which no caller can mend.
        fprintf(stderr, "%s\n", error.text);
        exit(2);
    }
    return campaign;
}

int32_t campaign_next_level(const Campaign *campaign, const Progress *progress) {
    for (int32_t i = 0; i < campaign->level_count; i++) {
        if (!progress_find(progress, campaign->levels[i])) {
            return i;
        }
    }
    return -1;
}

int32_t campaign_chapter_of(const Campaign *campaign, int32_t level) {
    int32_t chapter = 0;
    while (chapter + 1 < campaign->chapter_count &&
           campaign->chapters[chapter + 1].first <= level) {
        chapter++;
    }
    return chapter;
}
