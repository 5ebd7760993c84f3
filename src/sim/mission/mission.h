// What a level adds to its tiles and rules to make a mission of them: a challenge, prompts that
// teach, and a look. None of it changes how a game plays.
#pragma once

#include "path/grid.h"

// Something that is counted during a game. challenge.c has a row for each.
typedef enum Feat {
    FEAT_UNSEEN,
    FEAT_UNCHASED,
    FEAT_UNHEARD,
    FEAT_NO_DASH,
    FEAT_NO_DECOY,
    FEAT_NO_HARM,
    FEAT_BAIT,
    FEAT_FELL,
    FEAT_CATCH,
    FEAT_SHAKE_OFF,
    FEAT_FOOL,
    FEAT_SHUT_OUT,
    FEAT_LEAD,
    FEAT_COUNT,
} Feat;

// For each Feat: 0 if it is not asked for, otherwise how many are wanted, or 1 for a thing to
// avoid. All zeros is no challenge.
typedef struct Challenge {
    int32_t asks[FEAT_COUNT];
} Challenge;

// When a prompt is shown. prompt.c has a row for each.
typedef enum Occasion {
    OCCASION_START,
    OCCASION_NEAR_GUARD,
    OCCASION_SEEN,
    OCCASION_HEARD,
    OCCASION_CHECKING,
    OCCASION_CHASED,
    OCCASION_CALLED,
    OCCASION_HIDDEN,
    OCCASION_GUESS,
    OCCASION_COLD,
    OCCASION_FOOLED,
    OCCASION_SHUT,
    OCCASION_WINDUP,
    OCCASION_DAZED,
    OCCASION_FLEE,
    OCCASION_HIT,
    OCCASION_EXIT,
    OCCASION_TILE, // the last, as it has no name: the player comes near the prompt's tile
} Occasion;

enum { MAX_PROMPTS = 12, PROMPT_SIZE = 128 };

typedef struct Prompt {
    Occasion occasion;
    Tile tile;
    char text[PROMPT_SIZE]; // "{dash}" in it stands for that control's key
} Prompt;

typedef enum Scenery {
    SCENERY_NIGHT,
    SCENERY_GARDEN,
    SCENERY_HARBOUR,
    SCENERY_FOUNDRY,
    SCENERY_VAULT,
    SCENERY_FROST,
    SCENERY_COUNT,
} Scenery;

typedef struct Mission {
    Challenge challenge;
    Prompt prompts[MAX_PROMPTS];
    int32_t prompt_count;
    Scenery look;
} Mission;
