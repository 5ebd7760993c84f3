#include "replay/hunt/hunt.h"

#include <stdlib.h>

#include "base/integer.h"
#include "base/memory.h"
#include "replay/format/values.h"
#include "replay/hunt/arena.h"
#include "replay/hunt/dice.h"

enum {
    MAX_LEADS = 512,
    LEAD_IN = 30,       // a new player takes over at most this many ticks before the moment
    CHEAP_TICK = 12,    // in work; a game with dearer ticks is shortened in proportion
    MAX_MISFITS = 1000, // maps in a row that cannot be played, or that the condition does not fit
    RARER_FOR_CONDITION = 7, // large maps, which mostly change how a route is searched for
};

typedef struct Hunter {
    Hunt *hunt;
    uint64_t dice;
    Scenario blank; // what every game starts from
    Tuning tuning;  // for maps of its own
    int32_t maps;   // made so far

    Scenario leads[MAX_LEADS]; // each ends on a tick that did something new
    int32_t lead_count;
} Hunter;

// Only a difference between builds is worth finding under tuning that nobody asked for.
static void vary_tuning(Hunter *hunter, Scenario *game) {
    if (!hunter->hunt->condition && game->sketch && !one_in(&hunter->dice, 4)) {
        arena_vary(game, &hunter->dice);
    }
}

// A game up to the tick at which a new player takes over.
static Scenario next_opening(Hunter *hunter) {
    uint64_t *dice = &hunter->dice;
    const int32_t leads = int_min(hunter->lead_count, MAX_LEADS);
    if (leads > 0 && one_in(dice, 2)) {
        // The later a behaviour was first seen, the rarer it is.
        const int32_t age = roll(dice, 0, roll(dice, 0, leads - 1));
        Scenario game = scenario_copy(&hunter->leads[(hunter->lead_count - 1 - age) % MAX_LEADS]);
        game.end -= roll(dice, 0, int_min(game.end, LEAD_IN));
        scenario_tidy(&game);
        if (one_in(dice, 4)) {
            vary_tuning(hunter, &game);
        }
        return game;
    }
    Scenario game = scenario_copy(&hunter->blank);
    game.seed = one_in(dice, 2)   ? 1
                : one_in(dice, 8) ? (uint32_t)random_next(dice)
                                  : (uint32_t)roll(dice, 2, 999);
    if (!game.given) {
        arena_create(&game, dice, &hunter->tuning, ++hunter->maps,
                     hunter->hunt->condition ? RARER_FOR_CONDITION : 1);
        vary_tuning(hunter, &game);
    }
    return game;
}

static int64_t tick_work(const Scenario *game) {
    return game->sketch ? scenario_work(game, 1) - scenario_work(game, 0) : CHEAP_TICK;
}

// A few games are far longer than the rest, for faults that take time to show.
static int32_t next_length(Hunter *hunter, const Scenario *game) {
    const int64_t work = tick_work(game);
    int64_t ticks = game->end > 0 ? hunter->hunt->ticks / 2 : hunter->hunt->ticks;
    if (work > CHEAP_TICK) {
        ticks = (one_in(&hunter->dice, 10) ? 6 : 1) * ticks * CHEAP_TICK / work + 2;
    } else if (one_in(&hunter->dice, 100)) {
        ticks *= one_in(&hunter->dice, 20) ? 100 : 12;
    }
    return game->end + ticks < MAX_TICKS ? game->end + (int32_t)ticks : MAX_TICKS;
}

// A lead that is long or dear would make every game that follows it slow.
static void keep_lead(Hunter *hunter, const Scenario *game, int32_t novel_tick) {
    if (novel_tick != NO_TICK && novel_tick / 2 <= hunter->hunt->ticks &&
        tick_work(game) <= CHEAP_TICK) {
        Scenario *lead = &hunter->leads[hunter->lead_count++ % MAX_LEADS];
        scenario_free(lead);
        *lead = scenario_copy(game);
        lead->end = novel_tick;
    }
}

// Gives a game that broke the condition an `expect` line. That is read afresh for each map.
static bool add_condition(Hunt *hunt, Scenario *game) {
    Rehearsal rehearsal;
    Error unused;
    expect_free(&hunt->expect);
    hunt->expect = (Expect){0};
    const bool ok = rehearsal_open(&rehearsal, game, &unused) &&
                    condition_parse(&hunt->expect, hunt->condition, rehearsal.rerun.world, &unused);
    rehearsal_close(&rehearsal);
    game->expect = hunt->expect;
    return ok;
}

static bool is_find(Hunter *hunter, Trials *trials, Scenario *game, const Outing *outing) {
    keep_lead(hunter, game, outing->novel_tick);
    if (hunter->hunt->condition &&
        !(outing->broke_condition && add_condition(hunter->hunt, game))) {
        return false;
    }
    return trial_fails(trials, game);
}

static Quarry play_all(Hunter *hunter, Trials *trials, Progress *progress, Scenario *game,
                       Error *error) {
    for (int32_t misfits = 0; progress->games < hunter->hunt->games; scenario_free(game)) {
        *game = next_opening(hunter);
        Outing outing = {.length = next_length(hunter, game),
                         .condition = hunter->hunt->condition,
                         .behaviours = progress->behaviours};
        outing.player = (uint32_t)random_next(&hunter->dice);
        const Answer answer = trial_play(trials, game, &outing, error);
        if (answer == ANSWER_REFUSED) {
            if (game->given || ++misfits == MAX_MISFITS) {
                return QUARRY_ERROR;
            }
            continue;
        }
        misfits = 0;
        progress->games++;
        progress->ticks += game->end;
        progress->behaviours = outing.behaviours;
        progress->show(progress);
        if (answer == ANSWER_GIVEN ? is_find(hunter, trials, game, &outing)
                                   : is_breakdown(answer) && trial_breaks_down(trials, game)) {
            return QUARRY_FOUND;
        }
        if (trials->broken) {
            *error = trials->error;
            return QUARRY_ERROR;
        }
    }
    return QUARRY_NONE;
}

static bool read_sets(Hunter *hunter, Error *error) {
    const MapSource *map = hunter->hunt->map;
    for (int32_t i = 0; i < map->set_count; i++) {
        if (!tuning_assign(&hunter->tuning, span_of(map->sets[i]), error)) {
            return error_locate(error, "--set", 0);
        }
        Span key, value;
        span_split(span_of(map->sets[i]), "=:", &key, &value);
        hunter->blank.pinned[tuning_find(key) - tuning_keys] = true;
    }
    if (map->text) { // for an error that names the map's own file
        const Tuning defaults = tuning_defaults();
        Level *level = map_parse_game(map, &defaults, 1, error);
        level_destroy(level);
        return level;
    }
    return tuning_check(&hunter->tuning, error) || error_locate(error, "--set", 0);
}

Quarry hunt_run(Hunt *hunt, Trials *trials, Progress *progress, Scenario *find, Error *error) {
    Hunter *hunter = must_alloc(1, sizeof *hunter);
    hunter->hunt = hunt;
    hunter->dice = hunt->seed;
    hunter->blank.given = hunt->map->text ? hunt->map : NULL;
    hunter->tuning = tuning_defaults();
    *find = (Scenario){0};
    const Quarry quarry =
        read_sets(hunter, error) ? play_all(hunter, trials, progress, find, error) : QUARRY_ERROR;
    for (int32_t i = 0; i < MAX_LEADS; i++) {
        scenario_free(&hunter->leads[i]);
    }
    free(hunter);
    return quarry;
}

void hunt_free(Hunt *hunt) {
    expect_free(&hunt->expect);
}
