// A question is one of these lines and then a replay. Its answer is on the right.
//
//     play PLAYER LENGTH CAREFUL [CONDITION]      TICK INPUT, for each change of keys
//                                                 end TICK NOVEL_TICK BEHAVIOURS BROKE
//     judge TUNED                                 end TICK FIELD CUT_OFF MISS...
#include "replay/hunt/stand_in.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "replay/check/verify.h"
#include "replay/format/values.h"
#include "replay/hunt/novelty.h"
#include "replay/hunt/player.h"

enum { SIGN_OF_LIFE = 256 }; // ticks, after which a game that is being played sends what it has

static int64_t take_number(Span *rest) {
    int64_t number = 0;
    number_parse(span_take_word(rest), &number);
    return number;
}

bool condition_parse(Expect *expect, const char *condition, const World *world, Error *error) {
    if (!expect_parse(expect, span_of(condition), world, MAX_TICKS, error)) {
        return error_locate(error, "--expect", 0);
    }
    expect->demand = expect->demand == DEMAND_AT_END ? DEMAND_ALWAYS : expect->demand;
    return true;
}

// ---- The hunt's side ----

Runner stand_in_of(const char *program) {
    return (Runner){.program = program, .command = "hunt", .opening = ""};
}

static void read_outing(Span reply, Scenario *scenario, Outing *outing) {
    scenario->inputs.count = scenario->end = 0;
    for (Lines lines = lines_of(reply); lines_next(&lines);) {
        Span rest = lines.text;
        if (span_starts_with(rest, "end")) {
            span_take_word(&rest);
            scenario->end = (int32_t)take_number(&rest);
            outing->novel_tick = (int32_t)take_number(&rest);
            outing->behaviours = (int32_t)take_number(&rest);
            outing->broke_condition = take_number(&rest);
        } else {
            const int32_t tick = (int32_t)take_number(&rest);
            scenario_press(scenario, tick, (Input)take_number(&rest));
            scenario->end = tick + 1;
        }
    }
}

Answer stand_in_play(Runner *stand_in, Scenario *scenario, Outing *outing, double seconds,
                     Error *error) {
    Buffer question = {0}, reply = {0};
    buffer_printf(&question, "play %" PRIu32 " %d %d %s", outing->player, outing->length,
                  outing->careful, outing->condition ? outing->condition : "");
    text_make_printable(question.bytes); // so that the condition stays on its line
    buffer_add(&question, "\n");
    Scenario bare = *scenario;
    bare.expect = (Expect){0};
    scenario_write(&question, &bare);
    const Answer answer = runner_ask(stand_in, buffer_span(&question, 0), seconds, &reply, error);
    if (answer == ANSWER_GIVEN || (outing->careful && is_breakdown(answer))) {
        read_outing(buffer_span(&reply, 0), scenario, outing);
    }
    buffer_free(&question);
    buffer_free(&reply);
    return answer;
}

Answer stand_in_judge(Runner *stand_in, Span replay, Tuned tuned, double seconds, Symptom *symptom,
                      Error *error) {
    Buffer question = {0}, reply = {0};
    buffer_printf(&question, "judge %d\n", (int)tuned);
    buffer_add_span(&question, replay);
    const Answer answer = runner_ask(stand_in, buffer_span(&question, 0), seconds, &reply, error);
    Span rest = buffer_span(&reply, 0);
    span_take_word(&rest);
    symptom->tick = take_number(&rest);
    symptom->field = take_number(&rest);
    symptom->cut_off = take_number(&rest);
    for (int32_t i = 0; i < MAX_CONDITIONS; i++) {
        symptom->misses[i] = take_number(&rest);
    }
    buffer_free(&question);
    buffer_free(&reply);
    return answer;
}

// ---- The child's side ----

// Returns whether the game is to go on. A condition that names ticks decides how long it is.
static bool observe(Outing *outing, Expect *expect, const World *world) {
    const bool over = world->outcome != OUTCOME_RUNNING;
    if (outing->condition && !expect_observe(expect, world, over)) {
        outing->broke_condition = !expect->cut_off;
    }
    const bool due = expect->names_to || world->tick - expect->from < outing->length;
    return due && !over && !expect->settled && world->tick < MAX_TICKS;
}

static void play_out(Rerun *rerun, Outing *outing, Expect *expect, Novelty *novelty, FILE *out) {
    World *world = rerun->world;
    Chronicle chronicle = chronicle_create(world);
    HuntPlayer player = hunt_player_create(outing->player);
    for (Input held = 0; observe(outing, expect, world);) {
        const Input input = hunt_player_input(&player, rerun);
        const bool urgent = outing->careful || (world->tick + 1) % SIGN_OF_LIFE == 0;
        if (input != held || urgent) {
            fprintf(out, "%d %d\n", world->tick, input);
        }
        if (urgent) {
            fflush(out);
        }
        held = input;
        world_step(world, input, rerun->planner);
        if (novelty_note(novelty, world, chronicle_advance(&chronicle, world))) {
            outing->novel_tick = world->tick;
        }
    }
    chronicle_destroy(&chronicle);
    fprintf(out, "end %d %d %d %d\n", world->tick, outing->novel_tick, novelty->count,
            outing->broke_condition);
}

static bool play(Span words, Source source, Novelty *novelty, FILE *out, Error *error) {
    Outing outing = {.player = (uint32_t)take_number(&words), .novel_tick = NO_TICK};
    outing.length = (int32_t)take_number(&words);
    outing.careful = take_number(&words);
    char *condition = span_copy(span_trim(words));
    outing.condition = condition[0] ? condition : NULL;

    Replay replay;
    Rerun rerun = {0};
    Expect expect = {0};
    const bool ok = replay_read(&replay, source, error) && rerun_open(&rerun, &replay, error) &&
                    (!outing.condition || condition_parse(&expect, condition, rerun.world, error));
    if (ok) {
        play_out(&rerun, &outing, &expect, novelty, out);
    }
    expect_free(&expect);
    rerun_close(&rerun);
    replay_free(&replay);
    free(condition);
    return ok;
}

static Symptom symptom_of(const Verdict *verdict) {
    if (verdict->result != (verdict->expect_count > 0 ? RESULT_UNMET : RESULT_DIFFERS)) {
        return (Symptom){.tick = NO_TICK};
    }
    Symptom symptom = {.tick = verdict->now->tick};
    Slot slot = {0};
    if (verdict_next_difference(verdict, &slot)) {
        symptom.field = slot_row(slot) * ENTITY_KINDS + (int32_t)slot.entity.kind;
        return symptom;
    }
    const Expect *expect = &verdict->expects[0];
    symptom.cut_off = expect->cut_off;
    for (int32_t i = 0; i < expect->condition_count; i++) {
        const Condition *condition = &expect->conditions[i];
        const int64_t actual = slot_get(verdict->now, (Slot){expect->entity, condition->field}).x;
        const FieldType type = condition->field->type;
        symptom.misses[i] = type == FIELD_WORD     ? actual
                            : type == FIELD_NUMBER ? llabs(actual - condition->value.x)
                                                   : 0;
    }
    return symptom;
}

static bool judge(Span words, Source source, FILE *out, Error *error) {
    Verdict verdict;
    const Tuned tuned = take_number(&words) ? TUNED_AS_RECORDED : TUNED_TODAY;
    verify_with(&verdict, source, (VerifyOptions){.tuned = tuned, .stop_early = true});
    const bool readable = verdict.result != RESULT_BAD_FILE || !verdict.ran;
    *error = verdict.problem;
    if (readable) {
        const Symptom symptom = symptom_of(&verdict);
        fprintf(out, "end %" PRId64 " %" PRId64 " %" PRId64, symptom.tick, symptom.field,
                symptom.cut_off);
        for (int32_t i = 0; i < MAX_CONDITIONS; i++) {
            fprintf(out, " %" PRId64, symptom.misses[i]);
        }
        fputs("\n", out);
    }
    verdict_free(&verdict);
    return readable;
}

static bool respond(void *novelty, Span question, FILE *out, Error *error) {
    Lines lines = lines_of(question);
    lines_next(&lines);
    Span words = lines.text;
    const Span verb = span_take_word(&words);
    if (span_is(verb, "play")) {
        return play(words, (Source){"a hunted game", lines.rest}, novelty, out, error);
    }
    if (span_is(verb, "judge")) {
        return judge(words, (Source){"the other build's answer", lines.rest}, out, error);
    }
    return error_set(error, "'hunt -' answers only to another hunt");
}

bool stand_in_serve(FILE *in, FILE *out) {
    Novelty *novelty = must_alloc(1, sizeof *novelty);
    const bool all = runner_serve(in, out, respond, novelty);
    free(novelty);
    return all;
}
