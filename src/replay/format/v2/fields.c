// The fields that format 2's guesses use.
#include "base/memory.h"
#include "replay/format/v2/state.h"

#define PAIR(row) OWN(Actor2, now[row])
#define SINGLE(row) OWN(Actor2, now[row].x)

static const Field actor_fields[] = {
    [V2_AT] = {"at", PAIR(V2_AT), OF_TYPE(FIELD_POSITION)},
    [V2_HEADING] = {"heading", SINGLE(V2_HEADING), UP_TO(359)},
    [V2_WAYPOINT] = {"waypoint", SINGLE(V2_WAYPOINT), UP_TO(INT32_MAX)},
    [V2_BELIEF] = {"belief", PAIR(V2_BELIEF), OF_TYPE(FIELD_POSITION)},
    [V2_PLANNED] = {"planned", SINGLE(V2_PLANNED), OF_TYPE(FIELD_TICK)},
    [V2_HELD] = {"held", SINGLE(V2_HELD), A_FLAG},
    [V2_GHOST] = {"ghost", PAIR(V2_GHOST), OF_TYPE(FIELD_POSITION)},
    [V2_GOAL] = {"goal", PAIR(V2_GOAL), OF_TYPE(FIELD_TILE)},
    [V2_SEARCHED] = {"searched", SINGLE(V2_SEARCHED), A_FLAG},
    [V2_EXPANDED] = {"expanded", SINGLE(V2_EXPANDED), UP_TO(INT32_MAX)},
    [V2_ROUTE] = {"route", OWN(Actor2, route), OF_TYPE(FIELD_ROUTE)},
};

static const Field world_fields[] = {
    [V2_PLANS] = {"plans", OWN(World2, now[V2_PLANS]), A_TOTAL},
    [V2_SEARCHES] = {"searches", OWN(World2, now[V2_SEARCHES]), A_TOTAL},
    [V2_ALL_EXPANDED] = {"expanded", OWN(World2, now[V2_ALL_EXPANDED]), A_TOTAL},
    [V2_PLANNED_TICKS] = {"planned_ticks", OWN(World2, now[V2_PLANNED_TICKS]), A_TOTAL},
};

const Format format_2 = {
    .layouts = {{actor_fields, 1, sizeof(Actor2)},
                {actor_fields, COUNT_OF(actor_fields), sizeof(Actor2)},
                {NULL, 0, sizeof(Marks)},
                {world_fields, COUNT_OF(world_fields), sizeof(World2)}},
    .implied_defaults = "",
    .advance = v2_advance,
    .read_line = v2_read_line,
    .settle = v2_settle,
};
