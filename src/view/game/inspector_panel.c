#include "view/game/inspector_panel.h"

#include <string.h>

#include "base/memory.h"
#include "replay/format/fields.h"
#include "report/decision_text.h"
#include "sim/guard/guard.h"
#include "sim/guard/kinds.h"
#include "sim/names.h"
#include "view/figures.h"
#include "view/game/state_diagram.h"

static const float PADDING = 16, ROW = 21, HEADING = 30, BUTTON = 28, GUTTER = 12;

typedef enum Part { PART_MIND = 1, PART_DECISIONS = 2, PART_WIDE = 4, PART_NARROW = 8 } Part;

typedef struct Page {
    uint32_t parts;   // the last two are fields
    const char *next; // on the button that turns the page
} Page;

// Larger text leaves a panel too short for two parts at a time.
static const float TALL_PANEL = 660;
static const Page tall_pages[] = {{PART_MIND | PART_DECISIONS, "F: every field"},
                                  {PART_WIDE | PART_NARROW, "F: back to the diagram"}};
static const Page short_pages[] = {{PART_MIND, "F: decisions"},
                                   {PART_DECISIONS, "F: every field"},
                                   {PART_WIDE, "F: more fields"},
                                   {PART_NARROW, "F: back to the diagram"}};

static void start_section(Canvas *canvas, Box *rest, const char *heading, const char *aside) {
    Box box = box_cut_top(rest, HEADING);
    box_cut_top(&box, 10);
    draw_heading(canvas, box, heading);
    const TextStyle style = {
        .size = TEXT_SMALL, .color = canvas->theme->text_faint, .align = ALIGN_RIGHT};
    draw_text(canvas, box_at(box, 1, 0.5F), style, "%s", aside);
}

static void draw_title(Canvas *canvas, Box box, const World *world, int32_t guard,
                       const InspectorButtons *buttons) {
    TextStyle style = {.size = TEXT_LARGE - 2, .color = canvas->theme->text, .bold = true};
    box_cut_left(&box, draw_text(canvas, box_at(box, 0, 0.5F), style, "GUARD %d", guard) + 8);
    if (buttons->next && world->guard_count > 1) {
        draw_button(canvas, box_inset(box_cut_left(&box, box.h), 1), "‹", BUTTON_PLAIN,
                    buttons->previous);
        draw_button(canvas, box_inset(box_cut_left(&box, box.h), 1), "›", BUTTON_PLAIN,
                    buttons->next);
    }
    style = (TextStyle){.size = TEXT_SMALL,
                        .color = canvas->theme->text_faint,
                        .align = ALIGN_RIGHT,
                        .max_width = box.w};
    draw_text(canvas, box_at(box, 1, 0.5F), style, "health %d/%d", world->guards[guard].health,
              world->level->tuning.guard_health);
}

static void draw_kind(Canvas *canvas, Box box, const World *world, const Guard *guard) {
    const KindRow *kind = guard_kind(world, guard);
    const Theme *theme = canvas->theme;
    draw_kind_figure(canvas, box_at(box_cut_left(&box, 38), 0.38F, 0.5F), 24,
                     guard_start(world, guard)->kind, 0, theme->states[guard->state]);
    TextStyle style = {.size = TEXT_SMALL, .color = theme->text, .bold = true, .max_width = box.w};
    draw_text(canvas, box_at(box, 0, 0.25F), style, "%s", kind->name);
    style.bold = false;
    style.color = theme->text_soft;
    draw_text(canvas, box_at(box, 0, 0.75F), style, "%s", kind->rule);
}

static void draw_gauge(Canvas *canvas, Box *rest, const char *name, Label value, float part,
                       Color color) {
    draw_value(canvas, box_cut_top(rest, ROW), name, value.text, canvas->theme->text);
    draw_bar(canvas, box_cut_top(rest, 6), part, color);
    box_cut_top(rest, 7);
}

static void draw_mind(Canvas *canvas, Box *rest, const World *world, const Guard *guard) {
    const Theme *theme = canvas->theme;
    const Belief *belief = &guard->belief;
    const bool none = belief->source == SOURCE_NONE;
    const int32_t age = world->tick - belief->tick;
    start_section(canvas, rest, "BELIEF",
                  guard->suspicion > 0
                      ? label_of("suspicion %d%%", 100 * guard->suspicion / FULL_SUSPICION).text
                  : guard->thinks_shut != world->shut ? "wrong about a door"
                                                      : "");
    draw_value(
        canvas, box_cut_top(rest, ROW), "player at",
        none
            ? "no idea"
            : label_of("%s, %s", tiles_text(belief->at.x).text, tiles_text(belief->at.y).text).text,
        theme->text);
    draw_value(canvas, box_cut_top(rest, ROW), "from",
               none       ? "-"
               : age == 0 ? label_of("%s, now", source_names[belief->source]).text
                          : label_of("%s, %d ticks ago", source_names[belief->source], age).text,
               theme->text);
}

// The first two gauges are the two reasons to plan again: either one fires when it is full.
static void draw_cache(Canvas *canvas, Box *rest, const World *world, const Guard *guard) {
    const Plan *plan = &guard->plan;
    const Color color = canvas->theme->states[guard->state];
    const int32_t age = world->tick - plan->tick;
    const int32_t life = plan->deadline - plan->tick;
    const int32_t leash = world->level->tuning.replan_distance;
    const int32_t drift = vec_length(vec_sub(guard->belief.at, plan->ghost));
    const bool watching = plan->held && leash > 0 && guard->belief.source != SOURCE_NONE;
    const bool walking = plan->held && (plan->found || plan->route.length > 1);
    const Route *route = &plan->route;
    const int32_t last = route->length - 1;
    const int32_t waypoint = route_finished(route) ? last : route->waypoint;

    const Replan due = guard_replan_reason(world, guard);
    start_section(canvas, rest, "PATH CACHE",
                  due != REPLAN_NONE ? label_of("due: %s", replan_names[due]).text
                  : plan->held       ? "nothing due"
                                     : "holds no plan");
    draw_gauge(canvas, rest, "age",
               plan->held ? label_of("%d / %d ticks", age, life) : label_of("-"),
               plan->held ? (float)age / greater((float)life, 1) : 0, color);
    draw_gauge(canvas, rest, "belief moved",
               watching ? label_of("%s / %s %s", tiles_text(drift).text, tiles_text(leash).text,
                                   leash == TILE_UNITS ? "tile" : "tiles")
                        : label_of(leash == 0   ? "turned off"
                                   : plan->held ? "no belief"
                                                : "-"),
               watching ? (float)drift / (float)leash : 0, color);
    draw_gauge(canvas, rest, "waypoint",
               walking ? label_of("%d / %d", waypoint, last)
                       : label_of(plan->held ? "no route" : "-"),
               walking ? (float)waypoint / greater((float)last, 1) : 0, color);
}

// Small text at both ends of a box. That on the right gives way.
static void draw_pair(Canvas *canvas, Box box, const char *left, Color left_color,
                      const char *right, Color right_color) {
    TextStyle style = {.size = TEXT_SMALL, .color = left_color};
    box_cut_left(&box, draw_text(canvas, box_at(box, 0, 0.5F), style, "%s", left) + 6);
    style = (TextStyle){.size = TEXT_SMALL,
                        .color = right_color,
                        .align = ALIGN_RIGHT,
                        .max_width = greater(box.w, 1)};
    draw_text(canvas, box_at(box, 1, 0.5F), style, "%s", right);
}

static void draw_decision(Canvas *canvas, Box row, const TickEvent *decision, float indent) {
    const Theme *theme = canvas->theme;
    const bool is_state = decision->kind == TICK_STATE;
    const Label what = is_state ? label_of("→ %s", guard_states[decision->to].name)
                                : label_of("%s", replan_names[decision->plan.reason]);
    const Label result = is_state                   ? label_of("%s", why_names[decision->why])
                         : !decision->plan.searched ? label_of("kept")
                         : decision->plan.found ? label_of("%d expanded", decision->plan.expanded)
                                                : label_of("out of reach");
    const TextStyle style = {.size = TEXT_SMALL, .color = theme->text_faint};
    draw_text(canvas, box_at(box_cut_left(&row, indent), 0, 0.5F), style, "%d", decision->tick);
    draw_pair(canvas, row, what.text, is_state ? theme->states[decision->to] : theme->text_soft,
              result.text, is_state ? theme->states[decision->to] : theme->text_faint);
}

static void draw_decisions(Canvas *canvas, Box rest, const World *world, const DecisionLog *log) {
    start_section(canvas, &rest, "DECISIONS", label_of("tick %d", world->tick).text);
    const float indent = text_width(canvas, TEXT_SMALL, label_of("%d ", world->tick).text);
    for (int32_t i = 0; i < log->count && rest.h >= ROW - 1; i++) {
        draw_decision(canvas, box_cut_top(&rest, ROW - 1), &log->recent[i], indent);
    }
}

static Part part_of(const Field *field) {
    const bool wide = field->type == FIELD_POSITION || field->type == FIELD_ROUTE ||
                      field->type == FIELD_WORD || strlen(field->name) > 9;
    return wide ? PART_WIDE : PART_NARROW;
}

// The state as replays hold it, under the names that `verify` and `expect` lines use. Short fields
// share a row. Places do not depend on values, so they hold still from tick to tick.
static void draw_fields(Canvas *canvas, Box rest, const World *world, int32_t guard,
                        uint32_t parts) {
    const FieldTable *table = &field_tables[ENTITY_GUARD];
    const Field *end = table->fields + table->count;
    float rows = 1;
    for (const Field *field = table->fields; field < end; field++) {
        rows += !(part_of(field) & parts) ? 0 : part_of(field) == PART_WIDE ? 1 : 0.5F;
    }
    const float height = lesser(rest.h / rows, ROW);
    for (int32_t wide = 1; wide >= 0; wide--) {
        Box row = {0};
        for (const Field *field = table->fields; field < end; field++) {
            if (part_of(field) & parts & (wide ? PART_WIDE : PART_NARROW)) {
                char value[64];
                field_describe(world, (Entity){ENTITY_GUARD, guard}, field, value, sizeof value);
                row = row.w > 0 ? row : box_cut_top(&rest, height);
                draw_pair(canvas, box_cut_left(&row, wide ? row.w : (rest.w - GUTTER) / 2),
                          field->name, canvas->theme->text_faint, value, canvas->theme->text);
                box_cut_left(&row, GUTTER + 1);
            }
        }
    }
}

static void draw_totals(Canvas *canvas, Box row, const Stats *stats) {
    draw_pair(canvas, row, label_of("%s searches", label_count(stats->searches).text).text,
              canvas->theme->text_soft,
              label_of("%s saved", label_count(searches_saved(stats)).text).text,
              canvas->theme->accent);
}

void draw_inspector(Canvas *canvas, Box panel, const World *world, const DecisionLog *logs,
                    int32_t guard, const InspectorButtons *buttons) {
    draw_panel(canvas, panel);
    Box rest = box_inset(panel, PADDING);
    if (guard == NOBODY) {
        draw_paragraph(canvas, rest,
                       (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text_faint},
                       "This level has no guards to inspect.");
        return;
    }
    const Guard *who = &world->guards[guard];
    const Page page = panel.h >= TALL_PANEL ? tall_pages[buttons->turns % COUNT_OF(tall_pages)]
                                            : short_pages[buttons->turns % COUNT_OF(short_pages)];
    const char *key = buttons->search_key.text[0] ? buttons->search_key.text : "Enter";
    draw_button(canvas, box_cut_bottom(&rest, BUTTON), label_of("%s: step this search", key).text,
                who->plan.route.length > 0 ? BUTTON_PLAIN : BUTTON_DISABLED, buttons->search);
    draw_title(canvas, box_cut_top(&rest, 24), world, guard, buttons);
    if (buttons->fields) {
        box_cut_bottom(&rest, 4);
        draw_button(canvas, box_cut_bottom(&rest, 24), page.next, BUTTON_PLAIN, buttons->fields);
    }
    if (page.parts & PART_MIND) {
        box_cut_top(&rest, 6);
        draw_kind(canvas, box_cut_top(&rest, 32), world, who);
        start_section(canvas, &rest, "STATE", guard_phases[who->phase].name);
        draw_state_diagram(canvas, box_cut_top(&rest, DIAGRAM_HEIGHT), who);
        draw_mind(canvas, &rest, world, who);
        draw_cache(canvas, &rest, world, who);
    }
    if (page.parts & PART_DECISIONS) {
        draw_totals(canvas, box_cut_bottom(&rest, ROW + 6), &world->stats);
        draw_decisions(canvas, rest, world, &logs[guard]);
    }
    if (page.parts & (PART_WIDE | PART_NARROW)) {
        box_cut_top(&rest, 8);
        box_cut_bottom(&rest, 8);
        draw_fields(canvas, rest, world, guard, page.parts);
    }
}

int32_t inspector_choice(const World *world) {
    int32_t choice = NOBODY;
    int64_t best = INT64_MAX;
    for (int32_t i = 0; i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        const int64_t rank = guard->phase == PHASE_OUT ? 2 : guard->state == STATE_PATROL;
        const int64_t score = rank << 32 | vec_length(vec_sub(guard->at, world->player.at));
        if (score < best) {
            best = score;
            choice = i;
        }
    }
    return choice;
}
