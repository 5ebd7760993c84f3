// How often the model players win each level, as the tables of docs/campaign.md.
//
//     campaign_bench [--games N] [--starts SET] [--map MAP]
//
// Each model plays N games. That is 1 unless told, as 40 take half an hour.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/campaign.h"
#include "solver/lairs.h"
#include "solver/models.h"

enum { MAX_SET = 1000 };

typedef struct Options {
    int32_t games, starts;
    const char *map; // NULL for the whole campaign
} Options;

// A level that is about a tool, and the setting that takes the tool away.
typedef struct Tool {
    const char *level, *without;
} Tool;

#define THROUGH_WALLS "track_ticks=1000000"

static const Tool tools[] = {
    {"9-pillar", THROUGH_WALLS},      {"10-alleys", THROUGH_WALLS},
    {"12-hedges", THROUGH_WALLS},     {"2-ghost", "daze_ticks=1"},
    {"11-tiptoe", "noise_range=0"},   {"13-double", "decoy_ticks=0"},
    {"14-far-bank", "decoy_ticks=0"}, {"6-doors", "door_memory=0"},
    {"16-slam", "door_memory=0"},     {"4-mud", "mud_cost=15"},
    {"17-skittles", "daze_ticks=1"},
};

static double percent(int32_t part, int32_t whole) {
    return whole > 0 ? 100.0 * part / whole : 0;
}

// ---- The blind players ----

// The dasher and the dodger, after a wait in each lair: all their wins, and those of the best pair.
static void print_waiting(const Level *level, const Options *options) {
    Tile lairs[LAIRS];
    int32_t all = 0, best = 0;
    find_lairs(level, lairs);
    for (const Tile *lair = lairs; lair < lairs + LAIRS; lair++) {
        for (Model model = MODEL_DASHER; model <= MODEL_DODGER; model++) {
            const Trial trial = {model, options->games, options->starts, lair};
            const int32_t wins = model_score(level, trial).wins;
            all += wins;
            best = wins > best ? wins : best;
        }
    }
    printf(" %.0f | %.0f |", percent(all, 2 * LAIRS * options->games),
           percent(best, options->games));
}

static void print_blind(const char *name, const Options *options) {
    Level *level = level_for_models(name, NULL);
    printf("| %s |", name);
    for (Model model = 0; model < MODEL_CAREFUL; model++) {
        const Trial trial = {model, options->games, options->starts, NULL};
        printf(" %.0f |", percent(model_score(level, trial).wins, trial.games));
    }
    print_waiting(level, options);
    puts("");
    level_destroy(level);
}

// ---- The careful player ----

static Score careful_score(const char *name, const char *set, const Options *options) {
    Level *level = level_for_models(name, set);
    const Score score =
        model_score(level, (Trial){MODEL_CAREFUL, options->games, options->starts, NULL});
    level_destroy(level);
    return score;
}

static void print_score(const Score *score) {
    printf(" %.0f | %.0f | %d | %d | %d of %d |", percent(score->wins, score->games),
           score->wins > 0 ? (double)score->win_ticks / score->wins / TICKS_PER_SECOND : 0,
           score->within_par, score->challenges, score->gone_cold, score->chases);
}

static Score print_careful(const char *name, const Options *options) {
    const Score score = careful_score(name, NULL, options);
    printf("| %s |", name);
    print_score(&score);
    for (const Tool *tool = tools; tool < tools + COUNT_OF(tools); tool++) {
        if (strstr(name, tool->level)) { // also a file of that name, while it is being tuned
            const Score without = careful_score(name, tool->without, options);
            printf(" %.0f with `%s`", percent(without.wins, without.games), tool->without);
        }
    }
    puts(" |");
    fflush(stdout);
    return score;
}

static void add(Score *sum, Score score) {
    sum->games += score.games;
    sum->wins += score.wins;
    sum->win_ticks += score.win_ticks;
    sum->within_par += score.within_par;
    sum->challenges += score.challenges;
    sum->chases += score.chases;
    sum->gone_cold += score.gone_cold;
}

static void print_sum(const char *name, const Score *sum) {
    printf("| **%s** |", name);
    print_score(sum);
    puts(" |");
}

static void print_chapters(const Campaign *campaign, const Options *options) {
    Score all = {0};
    for (int32_t i = 0; i < campaign->chapter_count; i++) {
        const Chapter *chapter = &campaign->chapters[i];
        Score sum = {0};
        for (int32_t level = chapter->first; level < chapter->first + chapter->count; level++) {
            add(&sum, print_careful(campaign->levels[level], options));
        }
        print_sum(chapter->name, &sum);
        add(&all, sum);
    }
    print_sum("All", &all);
}

// ---- The program ----

static bool read_number(const char *text, int32_t least, int32_t most, int32_t *number) {
    char *end;
    const long value = strtol(text, &end, 10);
    *number = (int32_t)value;
    return end != text && !*end && value >= least && value <= most;
}

// A last argument on its own is the folder that `./run bench` gives every benchmark.
static bool read_options(int argc, char **argv, Options *options) {
    bool good = argc % 2 == 1 || argv[argc - 1][0] != '-';
    for (int i = 1; good && i + 1 < argc; i += 2) {
        if (strcmp(argv[i], "--games") == 0) {
            good = read_number(argv[i + 1], 1, STARTS, &options->games);
        } else if (strcmp(argv[i], "--starts") == 0) {
            good = read_number(argv[i + 1], 0, MAX_SET, &options->starts);
        } else {
            good = strcmp(argv[i], "--map") == 0;
            options->map = argv[i + 1];
        }
    }
    return good;
}

int main(int argc, char **argv) {
    Options options = {.games = 1};
    if (!read_options(argc, argv, &options)) {
        fprintf(stderr, "usage: campaign_bench [--games 1..%d] [--starts 0..%d] [--map MAP]\n",
                STARTS, MAX_SET);
        return 2;
    }
    const Campaign campaign = campaign_builtin();
    printf("Wins in %%, of %d games for each model\n\n"
           "| Level | Dasher | Dodger | Thrower | Masher | Brawler | After a wait "
           "| From the best lair |\n|---|--:|--:|--:|--:|--:|--:|--:|\n",
           options.games);
    for (int32_t i = 0; i < (options.map ? 1 : campaign.level_count); i++) {
        print_blind(options.map ? options.map : campaign.levels[i], &options);
    }
    puts("\n| Level | Careful | Its seconds | Pars | Challenges | Chases gone cold "
         "| Without the tool |\n|---|--:|--:|--:|--:|--:|---|");
    if (options.map) {
        print_careful(options.map, &options);
    } else {
        print_chapters(&campaign, &options);
    }
    return 0;
}
