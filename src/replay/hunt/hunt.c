#include "replay/hunt/hunt.h"

#include <stdlib.h>

#include "base/memory.h"
#include "replay/format/values.h"
#include "replay/hunt/arena.h"
#include "replay/hunt/dice.h"
#include "replay/hunt/player.h"
#include "sim/events.h"

enum {
    BEHAVIOUR_SLOTS = 1 << 16,
    MAX_LEADS = 512,
    LEAD_IN = 30,    // a new player takes over at most this many ticks before the moment
    LONG_ODDS = 100, // one game in so many is long, for faults that take time to show
    LONG_FACTOR = 12,
    FEW_GUARDS = 8,     // with more, a game is shortened in proportion
    MAX_MISFITS = 1000, // maps in a row that cannot be played, or that the condition does not fit
};

typedef struct Hunter {
    Hunt *hunt;
    uint64_t dice;
    Scenario blank; // what every game starts from
    Tuning tuning;  // for maps of its own

    bool seen[BEHAVIOUR_SLOTS];
    int32_t behaviours;
    Scenario leads[MAX_LEADS]; // each ends on a tick that did something new
    int32_t lead_count;

    // The game being played.
    Chronicle chronicle;
    int32_t length, novel_tick;
    bool suspect; // it broke the condition
    Error *error;
} Hunter;

static uint64_t mix(uint64_t hash, int64_t number) {
    hash ^= (uint64_t)number;
    return random_next(&hash);
}

static int32_t ground_at(const World *world, Vec at) {
    const Terrain ground = level_terrain(world->level, world_to_tile(at));
    return ground < TERRAIN_DOOR  ? (int32_t)ground
           : terrain_door(ground) ? TERRAIN_DOOR
                                  : TERRAIN_PLATE;
}

static void note_behaviour(Hunter *hunter, uint64_t hash, int32_t tick) {
    bool *seen = &hunter->seen[hash % BEHAVIOUR_SLOTS];
    hunter->behaviours += !*seen;
    hunter->novel_tick = *seen ? hunter->novel_tick : tick;
    *seen = true;
}

// A behaviour is an event in its circumstances. For a guard's event those are every word in its
// fields and the ground; for the player's, what each guard is doing meanwhile, and where.
static void note_event(Hunter *hunter, const TickEvent *event, const World *world) {
    const FieldTable *table = &field_tables[ENTITY_GUARD];
    uint64_t hash = mix(mix(event->kind, event->from_phase), world->closing != 0);
    if (event->guard == NOBODY) {
        for (int32_t i = 0; i < world->guard_count && i < FEW_GUARDS; i++) {
            const Guard *guard = &world->guards[i];
            const uint64_t doing = mix(mix(hash, guard->state), guard->phase);
            note_behaviour(hunter, mix(doing, ground_at(world, guard->at)), world->tick);
        }
        return;
    }
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->type == FIELD_WORD) {
            hash = mix(hash, field_get(&world->guards[event->guard], field).x);
        }
    }
    note_behaviour(hunter, mix(hash, event->kind == TICK_PLAN ? 0 : ground_at(world, event->at)),
                   world->tick);
}

// The condition is read for each game, since it may not fit every map.
static bool start_watching(Hunter *hunter, const World *world) {
    Hunt *hunt = hunter->hunt;
    hunter->chronicle = chronicle_create(world);
    if (!hunt->condition) {
        return true;
    }
    expect_free(&hunt->expect);
    if (!expect_parse(&hunt->expect, span_of(hunt->condition), world, MAX_TICKS, hunter->error)) {
        return error_locate(hunter->error, "--expect", 0);
    }
    // Any tick could be a game's last.
    hunt->expect.demand =
        hunt->expect.demand == DEMAND_AT_END ? DEMAND_ALWAYS : hunt->expect.demand;
    return true;
}

static bool watch(void *context, const World *world) {
    Hunter *hunter = context;
    if (world->tick == 0 && !start_watching(hunter, world)) {
        return false;
    }
    const TickEvents *events = chronicle_advance(&hunter->chronicle, world);
    for (int32_t i = 0; i < events->count; i++) {
        note_event(hunter, &events->items[i], world);
    }
    Expect *expect = &hunter->hunt->expect;
    if (hunter->hunt->condition &&
        !expect_observe(expect, world, world->outcome != OUTCOME_RUNNING)) {
        hunter->suspect = !expect->cut_off;
    }
    // A condition that names ticks decides how long the game is.
    const bool due = expect->names_to || world->tick - expect->from < hunter->length;
    return due && !expect->settled;
}

// Only a difference between builds is worth finding under tuning that nobody asked for.
static void vary_tuning(Hunter *hunter, Scenario *game) {
    if (!hunter->hunt->condition && game->sketch && !one_in(&hunter->dice, 3)) {
        arena_vary_tuning(&hunter->dice, game->sketch, game->pinned);
    }
}

// A game up to the tick at which a new player takes over.
static Scenario next_opening(Hunter *hunter) {
    uint64_t *dice = &hunter->dice;
    const int32_t leads = hunter->lead_count < MAX_LEADS ? hunter->lead_count : MAX_LEADS;
    if (leads > 0 && one_in(dice, 2)) {
        // The later a behaviour was first seen, the rarer it is.
        const int32_t age = roll(dice, 0, roll(dice, 0, leads - 1));
        Scenario game = scenario_copy(&hunter->leads[(hunter->lead_count - 1 - age) % MAX_LEADS]);
        game.end -= roll(dice, 0, game.end < LEAD_IN ? game.end : LEAD_IN);
        scenario_tidy(&game);
        if (one_in(dice, 4)) {
            vary_tuning(hunter, &game);
        }
        return game;
    }
    Scenario game = scenario_copy(&hunter->blank);
    game.seed = one_in(dice, 2) ? 1 : (uint32_t)roll(dice, 2, 999);
    if (!game.given) {
        game.sketch = arena_create(dice, &hunter->tuning);
        scenario_tidy(&game);
        vary_tuning(hunter, &game);
    }
    return game;
}

static int32_t next_length(Hunter *hunter, const Scenario *game) {
    const int32_t guards = game->sketch ? game->sketch->guard_count : 0;
    const int32_t usual = hunter->hunt->ticks;
    return game->end + (guards > FEW_GUARDS                ? usual * FEW_GUARDS / guards
                        : one_in(&hunter->dice, LONG_ODDS) ? usual * LONG_FACTOR
                        : game->end > 0                    ? usual / 2
                                                           : usual);
}

// A lead that is long or crowded would make every game that follows it slow.
static void keep_lead(Hunter *hunter, const Scenario *game) {
    if (hunter->novel_tick == NO_TICK || hunter->novel_tick / 4 > hunter->hunt->ticks ||
        (game->sketch && (game->sketch->guard_count > FEW_GUARDS || game->sketch->height > 32))) {
        return;
    }
    Scenario *lead = &hunter->leads[hunter->lead_count++ % MAX_LEADS];
    scenario_free(lead);
    *lead = scenario_copy(game);
    lead->end = hunter->novel_tick;
}

// Returns false if the game cannot be played.
static bool play(Hunter *hunter, Scenario *game) {
    Error *error = hunter->error;
    hunter->length = next_length(hunter, game);
    const Watcher watcher = {watch, hunter};
    hunter->novel_tick = NO_TICK;
    hunter->suspect = false;
    error->text[0] = '\0';
    const bool played =
        hunt_play_on(game, MAX_TICKS, random_next(&hunter->dice), &watcher, error) &&
        !error->text[0];
    chronicle_destroy(&hunter->chronicle);
    if (played) {
        keep_lead(hunter, game);
    }
    return played;
}

static Quarry play_all(Hunter *hunter, Trials *trials, Progress *progress, Scenario *find) {
    const Hunt *hunt = hunter->hunt;
    for (int32_t misfits = 0; progress->games < hunt->games;) {
        *find = next_opening(hunter);
        if (!play(hunter, find)) {
            scenario_free(find);
            if (hunter->blank.given || ++misfits == MAX_MISFITS) {
                return QUARRY_ERROR;
            }
            continue;
        }
        misfits = 0;
        progress->games++;
        progress->ticks += find->end;
        progress->behaviours = hunter->behaviours;
        progress->show(progress);
        find->expect = hunt->expect;
        if ((hunter->suspect || !hunt->condition) && trial_fails(trials, find)) {
            return QUARRY_FOUND;
        }
        scenario_free(find);
        if (trials->broken) {
            *hunter->error = trials->error;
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
    hunter->error = error;
    *find = (Scenario){0};
    const Quarry quarry =
        read_sets(hunter, error) ? play_all(hunter, trials, progress, find) : QUARRY_ERROR;
    for (int32_t i = 0; i < MAX_LEADS; i++) {
        scenario_free(&hunter->leads[i]);
    }
    free(hunter);
    return quarry;
}

void hunt_free(Hunt *hunt) {
    expect_free(&hunt->expect);
}
