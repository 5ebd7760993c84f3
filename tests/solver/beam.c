// Running the guards is the dear part. So each move is first scored as if there were none, and
// moves are played in that order only until no other could get into the beam.
#include "beam.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/body.h"
#include "sim/guard/planner.h"

enum {
    MAX_MOVE_KINDS = 1 + 3 * WAYS,
    TICKS_PER_FEAT = 500, // what each part of a challenge that is still to do counts as
    CLOSE_RANGE = TILE_UNITS * 3 / 2,
    WON = -100000,
};

const Input way_keys[WAYS] = {
    INPUT_UP,   INPUT_UP | INPUT_RIGHT,  INPUT_RIGHT, INPUT_DOWN | INPUT_RIGHT,
    INPUT_DOWN, INPUT_DOWN | INPUT_LEFT, INPUT_LEFT,  INPUT_UP | INPUT_LEFT,
};

// A move, and the place in the beam of the run that it continues.
typedef struct Link {
    int32_t parent;
    Input input;
} Link;

typedef struct Candidate {
    World *world;
    Tally tally;
    Link link;
    int32_t minded; // so far
    int32_t score;  // lower is better
    uint64_t likeness;
} Candidate;

// A move that has not been played yet.
typedef struct Option {
    Link link;
    int32_t hope; // its score if no guard interferes
    uint64_t likeness;
} Option;

struct Beam {
    Compass *compass;
    Planner *planner;
    Chronicle chronicle;
    int32_t max_width;
    const Quest *quest;
    Candidate *now, *next; // best first; each has a spare at its end
    int32_t now_count, next_count;
    Option *options;
    int32_t option_count;
    Link *links; // for each move and place in the beam
    Input *moves;
};

Beam *beam_create(const Level *level, Compass *compass, int32_t max_width, int32_t max_moves) {
    Beam *beam = must_alloc(1, sizeof *beam);
    *beam = (Beam){.compass = compass,
                   .planner = planner_create(level),
                   .max_width = max_width,
                   .now = must_alloc(max_width + 1, sizeof(Candidate)),
                   .next = must_alloc(max_width + 1, sizeof(Candidate)),
                   .options = must_alloc(max_width, MAX_MOVE_KINDS * sizeof(Option)),
                   .links = must_alloc(max_width, (size_t)max_moves * sizeof(Link)),
                   .moves = must_alloc(max_moves, sizeof(Input))};
    for (int32_t i = 0; i <= max_width; i++) {
        beam->now[i].world = world_create(level, 1);
        beam->next[i].world = world_create(level, 1);
    }
    beam->chronicle = chronicle_create(beam->now->world);
    return beam;
}

void beam_destroy(Beam *beam) {
    for (int32_t i = 0; i <= beam->max_width; i++) {
        world_destroy(beam->now[i].world);
        world_destroy(beam->next[i].world);
    }
    planner_destroy(beam->planner);
    chronicle_destroy(&beam->chronicle);
    free(beam->now);
    free(beam->next);
    free(beam->options);
    free(beam->links);
    free(beam->moves);
    free(beam);
}

// ---- Scoring ----

// Those who are after the decoy do not count.
static int32_t count_chasers(const World *world) {
    int32_t count = 0;
    for (int32_t i = 0; i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        count += guard->state == STATE_CHASE && !vec_equal(guard->belief.at, world->decoy.at);
    }
    return count;
}

static int32_t trouble(const Taste *taste, const World *before, const World *after) {
    bool seen = false, close = false;
    for (const Guard *guard = after->guards; guard < after->guards + after->guard_count; guard++) {
        seen |= guard->sees && guard->belief.source != SOURCE_DECOY && guard->state != STATE_FLEE;
        close |= guard->state == STATE_CHASE && !guard_phases[guard->phase].helpless &&
                 vec_within(guard->at, after->player.at, CLOSE_RANGE);
    }
    return taste->hit * (before->player.health - after->player.health) + taste->seen * seen +
           taste->close * close + taste->chase * (count_chasers(after) > count_chasers(before));
}

// Every counted feat needs roused guards, so until all are done a guard on patrol counts as work.
static int32_t challenge_ticks(const Beam *beam, const Candidate *candidate) {
    const World *world = candidate->world;
    const Challenge *challenge = &world->level->mission.challenge;
    const int32_t left = beam->quest->challenge ? challenge_left(challenge, &candidate->tally) : 0;
    int32_t ticks = left * TICKS_PER_FEAT;
    for (int32_t i = 0; left > 0 && i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        ticks += guard->state == STATE_PATROL ? TICKS_PER_FEAT / 5 : 0;
        ticks += challenge->asks[FEAT_CATCH] ? guard->health * TICKS_PER_FEAT / 5 : 0;
    }
    return ticks;
}

static bool is_dropped(const Beam *beam, const Candidate *parent, const Candidate *child) {
    const World *world = child->world;
    const Challenge *challenge = &world->level->mission.challenge;
    if (beam->quest->taste.hit == 0 && world->player.health < parent->world->player.health) {
        return true;
    }
    return beam->quest->challenge &&
           (world->outcome == OUTCOME_WON ? !challenge_met(challenge, &child->tally)
                                          : challenge_failed(challenge, &child->tally));
}

// Runs are alike if they agree in the player's tile, dash and decoy, the keys and the doors. The
// beam keeps only the best of each kind, or it would fill with copies of one doomed idea.
static uint64_t likeness(const World *world, Vec at, Input input) {
    const Tile tile = world_to_tile(at);
    const bool winded = (input & INPUT_DASH) || world->player.dash_ready_at > world->tick + 1;
    const Input thrown = world->tick < world->decoy.until ? world->decoy.facing : 0;
    const Input decoy = input & INPUT_DECOY ? input & (Input)~INPUT_DECOY : thrown;
    return (uint64_t)tile.x | (uint64_t)tile.y << 12U | (uint64_t)winded << 24U |
           (uint64_t)decoy << 25U | (uint64_t)world_keys_left(world) << 32U |
           (uint64_t)world->shut << 40U;
}

// ---- Options ----

static bool dash_may_strike(const World *world, Vec to) {
    for (const Key *key = world->keys; key < world->keys + world->key_count; key++) {
        if (key->carrier != NOBODY &&
            segment_within(world->player.at, to, world->guards[key->carrier].at, 2 * TOUCH_RANGE)) {
            return true;
        }
    }
    return false;
}

static void add_option(Beam *beam, Link link, int32_t ticks_now) {
    const Candidate *parent = &beam->now[link.parent];
    const World *world = parent->world;
    const Tuning *tuning = &world->level->tuning;
    const Vec at = world->player.at, way = vec_scale(input_direction(link.input), TILE_UNITS, 1);
    const bool dashes = link.input & INPUT_DASH;
    const int32_t length =
        dashes ? tuning->dash_distance + tuning->player_speed * (MOVE_TICKS - tuning->dash_ticks)
               : tuning->player_speed * MOVE_TICKS;
    Vec to = line_reach(world, at, vec_add(at, vec_resize(way, length)), FOR_FEET);
    to = tile_passable(world, world_to_tile(to), FOR_FEET) ? to : vec_towards(to, at, BODY_RADIUS);
    if (!tile_passable(world, world_to_tile(to), FOR_FEET)) {
        return;
    }
    int32_t hope = parent->score - ticks_now + compass_read(beam->compass, world, to).ticks;
    hope += dashes ? beam->quest->taste.dash - TICKS_PER_BLOW * dash_may_strike(world, to) : 0;
    if (world->player.taking != NOBODY) {
        const Vec key = tile_to_world(world->keys[world->player.taking].tile);
        hope -= vec_within(to, key, TOUCH_RANGE) ? 2 * MOVE_TICKS : 0;
    }
    beam->options[beam->option_count++] = (Option){link, hope, likeness(world, to, link.input)};
}

static void list_options(Beam *beam, int32_t parent) {
    const World *world = beam->now[parent].world;
    const bool can_dash = world->player.dash_ready_at <= world->tick + 1;
    const bool can_throw = beam->quest->throws && world->level->tuning.decoy_ticks > 0 &&
                           world->decoy.ready_at <= world->tick + 1;
    const int32_t ticks = compass_read(beam->compass, world, world->player.at).ticks;
    if (world->tick > 0) { // in the window, a level waits for the first move
        add_option(beam, (Link){parent, 0}, ticks);
    }
    for (int32_t way = 0; way < WAYS && world->outcome == OUTCOME_RUNNING; way++) {
        add_option(beam, (Link){parent, way_keys[way]}, ticks);
        if (can_dash) {
            add_option(beam, (Link){parent, way_keys[way] | INPUT_DASH}, ticks);
        }
        if (can_throw) {
            add_option(beam, (Link){parent, way_keys[way] | INPUT_DECOY}, ticks);
        }
    }
}

// Ties are broken in full, as qsort() would not do it the same way everywhere.
static int by_hope(const void *left, const void *right) {
    const Option *a = left, *b = right;
    return a->hope != b->hope                 ? a->hope - b->hope
           : a->link.parent != b->link.parent ? a->link.parent - b->link.parent
                                              : a->link.input - b->link.input;
}

// ---- Searching ----

// The place of the run that is like this one, or else the place after the last.
static int32_t find_alike(const Beam *beam, uint64_t wanted) {
    int32_t place = 0;
    while (place < beam->next_count && beam->next[place].likeness != wanted) {
        place++;
    }
    return place;
}

static void swap(Candidate *a, Candidate *b) {
    const Candidate held = *a;
    *a = *b;
    *b = held;
}

// Sorts the spare into the beam, in place of a worse run that is like it or of the worst of all.
static void admit(Beam *beam) {
    Candidate *next = beam->next, *spare = &next[beam->next_count];
    int32_t place = find_alike(beam, spare->likeness);
    if (place == beam->next_count) {
        beam->next_count += beam->next_count < beam->quest->width;
    } else if (spare->score < next[place].score) {
        swap(spare, &next[place]);
    }
    for (; place > 0 && next[place].score < next[place - 1].score; place--) {
        swap(&next[place], &next[place - 1]);
    }
}

static void play(Beam *beam, Link link) {
    const Quest *quest = beam->quest;
    const Candidate *parent = &beam->now[link.parent];
    Candidate *child = &beam->next[beam->next_count];
    World *world = child->world;
    world_copy(world, parent->world);
    *child = (Candidate){.world = world, .tally = parent->tally, .link = link};
    if (quest->challenge) {
        world_snapshot(beam->chronicle.before, world);
    }
    for (int32_t i = 0; i < MOVE_TICKS && world->outcome == OUTCOME_RUNNING; i++) {
        world_step(world, link.input, beam->planner);
        if (quest->challenge) {
            tally_add(&child->tally, world, chronicle_advance(&beam->chronicle, world));
        }
    }
    if (is_dropped(beam, parent, child)) {
        return;
    }
    const int32_t minded = trouble(&quest->taste, parent->world, world);
    const int32_t left = world->outcome == OUTCOME_WON
                             ? WON
                             : compass_read(beam->compass, world, world->player.at).ticks;
    child->minded = parent->minded + minded + (link.input & INPUT_DASH ? quest->taste.dash : 0);
    child->score = child->minded + left + challenge_ticks(beam, child);
    child->likeness = likeness(world, world->player.at, 0);
    admit(beam);
}

static void play_best_options(Beam *beam) {
    beam->option_count = 0;
    for (int32_t parent = 0; parent < beam->now_count; parent++) {
        list_options(beam, parent);
    }
    qsort(beam->options, (size_t)beam->option_count, sizeof(Option), by_hope);
    for (const Option *at = beam->options; at < beam->options + beam->option_count; at++) {
        const int32_t count = beam->next_count, alike = find_alike(beam, at->likeness);
        if (count == beam->quest->width && at->hope >= beam->next[count - 1].score) {
            return;
        }
        if (alike == count || at->hope < beam->next[alike].score) {
            play(beam, at->link);
        }
    }
}

Run beam_search(Beam *beam, const World *from, const Quest *quest) {
    Candidate *root = beam->now;
    beam->quest = quest;
    beam->now_count = 1;
    world_copy(root->world, from);
    *root = (Candidate){.world = root->world};
    root->score =
        compass_read(beam->compass, from, from->player.at).ticks + challenge_ticks(beam, root);

    int32_t depth = 0;
    for (; depth < quest->moves && beam->now->world->outcome != OUTCOME_WON; depth++) {
        beam->next_count = 0;
        if (depth == 0 && quest->first) {
            play(beam, (Link){0, quest->first});
        } else {
            play_best_options(beam);
        }
        if (beam->next_count == 0) {
            return (Run){0};
        }
        Candidate *spent = beam->now;
        beam->now = beam->next;
        beam->now_count = beam->next_count;
        beam->next = spent;
        for (int32_t i = 0; i < beam->now_count; i++) {
            beam->links[depth * quest->width + i] = beam->now[i].link;
        }
    }
    for (int32_t move = depth - 1, place = 0; move >= 0; move--) {
        const Link link = beam->links[move * quest->width + place];
        beam->moves[move] = link.input;
        place = link.parent;
    }
    const Candidate *best = beam->now;
    return (Run){beam->moves, depth, best->score, best->minded,
                 best->world->outcome == OUTCOME_WON};
}
