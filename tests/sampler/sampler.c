// sampler DIR: plays the hunt's games, and writes the few that between them do the most different
// things to the code of the rules. See "The suite" in docs/replays.md.
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "os/output.h"
#include "probes.h"
#include "replay/check/bless.h"
#include "replay/format/values.h"
#include "replay/hunt/arena.h"
#include "replay/hunt/dice.h"
#include "replay/hunt/player.h"

enum {
    GAMES = 12000,
    MOST_BYTES = 1500000,
    MOST_TILES = 200 * 200,
    TAIL = 30,          // ticks after a feature, in which a fault in it can show
    GUARD_TICKS = 3000, // the most that a game adds to its opening
    MOST_TICKS = 500,   // the same, for a few guards
    FEW_GUARDS = 8,
    PLACE_WORTH = 40, // a block or a comparison, where a path is worth 1
};

typedef struct Candidate {
    Scenario game;
    Buffer text; // blessed
    int32_t *features, feature_count;
} Candidate;

static Candidate candidates[GAMES];
static int32_t candidate_count;
static int64_t cheapest[FEATURE_SLOTS]; // the least cost at which a candidate has it, or 0
static bool covered[FEATURE_SLOTS];

static int32_t guards_in(const Scenario *game) {
    return game->sketch->guard_count + game->placed;
}

// Half of the games go on from a candidate, with another player and often other tuning.
static Scenario next_opening(uint64_t *dice) {
    static int32_t maps;
    Scenario game = {0};
    if (candidate_count > 0 && one_in(dice, 2)) {
        game = scenario_copy(&candidates[roll(dice, 0, candidate_count - 1)].game);
        game.end -= roll(dice, 0, game.end < 2 * TAIL ? game.end : 2 * TAIL);
    } else {
        const Tuning defaults = tuning_defaults();
        game.seed = (uint32_t)roll(dice, 1, 999);
        arena_create(&game, dice, &defaults, ++maps, 1);
    }
    scenario_tidy(&game);
    if (!one_in(dice, game.end > 0 ? 2 : 4)) {
        arena_vary(&game, dice);
    }
    return game;
}

// The last tick on which it reached a feature that is new, or at half the cost; else NO_TICK.
static int32_t last_novelty(const Scenario *game) {
    const Level *map = game->sketch;
    int32_t last = NO_TICK;
    for (const Sighting *seen = probes.sightings; seen < probes.sightings + probes.count; seen++) {
        const int64_t cost =
            (int64_t)(seen->tick + TAIL) * (guards_in(game) + 1) + map->width * map->height / 8;
        if (cheapest[seen->feature] == 0 || 2 * cost < cheapest[seen->feature]) {
            cheapest[seen->feature] = cost;
            last = seen->tick;
        }
    }
    return last;
}

static void add_candidate(Scenario game, int32_t last) {
    Candidate *candidate = &candidates[candidate_count++];
    candidate->features = must_alloc(probes.count, sizeof *candidate->features);
    for (int32_t i = 0; i < probes.count && probes.sightings[i].tick <= last; i++) {
        candidate->features[candidate->feature_count++] = probes.sightings[i].feature;
    }
    const int32_t end = last + (guards_in(&game) > FEW_GUARDS ? 2 : TAIL);
    game.end = end < game.end ? end : game.end;
    scenario_tidy(&game);
    candidate->game = game;

    Rehearsal rehearsal;
    Error error;
    if (!rehearsal_open(&rehearsal, &game, &error) ||
        !bless_text(&candidate->text, &rehearsal.replay, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    rehearsal_close(&rehearsal);
}

// Lets a new player go on with a game. Returns false if it cannot be played.
static bool play_on(Scenario *game, int32_t end, uint64_t seed) {
    Rehearsal rehearsal;
    Error unused;
    const bool open = rehearsal_open(&rehearsal, game, &unused);
    World *world = rehearsal.rerun.world;
    HuntPlayer player = hunt_player_create(seed);
    game->inputs.count = 0;
    while (open && world->tick < end && world->outcome == OUTCOME_RUNNING) {
        probes.tick = game->end = world->tick + 1;
        const Input input = hunt_player_input(&player, &rehearsal.rerun);
        scenario_press(game, world->tick, input);
        world_step(world, input, rehearsal.rerun.planner);
    }
    rehearsal_close(&rehearsal);
    return open;
}

static void play_games(void) {
    uint64_t dice = 1;
    for (int32_t i = 0; i < GAMES; i++) {
        Scenario game = next_opening(&dice);
        const int32_t share = GUARD_TICKS / (guards_in(&game) + 1);
        const int32_t end = game.end + (share < MOST_TICKS ? share : MOST_TICKS);
        probes_reset();
        const bool played = game.sketch->width * game.sketch->height <= MOST_TILES &&
                            play_on(&game, end, random_next(&dice));
        const int32_t last = played ? last_novelty(&game) : NO_TICK;
        if (last == NO_TICK) {
            scenario_free(&game);
        } else {
            add_candidate(game, last);
        }
    }
}

// The candidate that adds the most for each of its bytes, or NULL.
static const Candidate *best_buy(void) {
    const Candidate *best = NULL;
    double best_rate = 0;
    for (const Candidate *each = candidates; each < candidates + candidate_count; each++) {
        int32_t gain = 0;
        for (int32_t i = 0; i < each->feature_count; i++) {
            const int32_t feature = each->features[i];
            gain += covered[feature] ? 0 : feature < PATH_FEATURES ? PLACE_WORTH : 1;
        }
        const double rate = gain / (double)each->text.size;
        if (rate > best_rate) {
            best = each;
            best_rate = rate;
        }
    }
    return best;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: sampler EMPTY_DIR\n", stderr);
        return EXIT_FAILURE;
    }
    play_games();
    size_t room = MOST_BYTES;
    int32_t count = 0, reached = 0, kept = 0;
    for (const Candidate *game; (game = best_buy()) && game->text.size <= room;
         room -= game->text.size) {
        Buffer path = {0};
        Error error;
        buffer_printf(&path, "%s/%03d.replay", argv[1], ++count);
        if (!output_save(path.bytes, &new_file, buffer_span(&game->text, 0), &error)) {
            fprintf(stderr, "%s\n", error.text);
            return EXIT_FAILURE;
        }
        buffer_free(&path);
        for (int32_t i = 0; i < game->feature_count; i++) {
            covered[game->features[i]] = true;
        }
    }
    for (int32_t i = 0; i < PATH_FEATURES; i++) {
        reached += cheapest[i] > 0;
        kept += covered[i];
    }
    printf("%d games keep %d of the %d blocks and comparisons that %d reached.\n", count, kept,
           reached, GAMES);
    return EXIT_SUCCESS;
}
