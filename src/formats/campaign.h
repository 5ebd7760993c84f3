// The game's levels in order, and their chapters, as maps/campaign.list gives them:
//
//     chapter First steps: A guard runs at where you were.
//     1-first-watch
//     2-ghost
#pragma once

#include "base/assets.h"
#include "formats/progress.h"

enum { MAX_CHAPTERS = 8, MAX_CAMPAIGN_LEVELS = 128 };

typedef struct Chapter {
    char name[32], idea[128];
    int32_t first, count; // of the campaign's levels
} Chapter;

typedef struct Campaign {
    const char *levels[MAX_CAMPAIGN_LEVELS]; // each N-NAME, in the assets' own storage
    int32_t level_count;
    Chapter chapters[MAX_CHAPTERS + 1]; // with room for "More"
    int32_t chapter_count;
} Campaign;

// Each maps/N-NAME.txt among the assets is a level. Those that the list leaves out follow in order
// of N, as a chapter called "More".
bool campaign_parse(const char *name, Span text, const Asset *assets, Campaign *campaign,
                    Error *error);

// The one that is compiled in.
Campaign campaign_builtin(void);

// The first level that has not been won, or -1.
int32_t campaign_next_level(const Campaign *campaign, const Progress *progress);

// The chapter that holds a level.
int32_t campaign_chapter_of(const Campaign *campaign, int32_t level);
