#include "grade/student.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "grade/survey.h"
#include "os/child.h"
#include "os/file.h"

enum {
    BYTES_PER_TILE = 64, // that one answer may take, if that comes to more than a megabyte
    FIRST_CRASHES = 3,   // before any answer, after which it is not started again
    LOST_LIMITS = 2,     // nor once its failures have taken this many times the time limit
};

// How long a program has to finish once its input is closed.
static const double grace = 0.4;

// How a program has behaved so far.
typedef struct History {
    double lost; // seconds spent on failures
    int32_t crashes;
    bool has_answered;
    bool is_terse; // it has said "no path" by printing only the question's ends
} History;

struct Student {
    char **words;
    Buffer command;
    double limit; // seconds for one answer
    History history;

    Child *child; // NULL while it is not running
    Error start_error;
    Buffer map;
    size_t most_bytes;
    bool has_map;

    // The question being asked.
    Tile start, goal;
    double asked_at, deadline;
    bool waiting, input_closed;
    size_t bytes;
    Buffer lines; // the last that it printed, and any that carry it on
    int64_t depth;
    bool repeated; // it has printed only the ends: "no path", unless a fuller answer follows
};

void command_add_word(Buffer *command, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:";
    const char *quote = word[0] && span_only(span_of(word), plain) ? "" : "'";
    buffer_printf(command, "%s%s", command->size > 0 ? " " : "", quote);
    for (; *word; word++) {
        buffer_add_span(command, *word == '\'' ? span_of("'\\''") : (Span){word, 1});
    }
    buffer_add(command, quote);
}

static char *with_file(const char *word, const char *file) {
    Buffer result = {0};
    for (const char *mark; file && (mark = strstr(word, "{}")); word = mark + 2) {
        // A name that starts with a dash would be taken for an option.
        buffer_printf(&result, "%.*s%s%s", (int)(mark - word), word, file[0] == '-' ? "./" : "",
                      file);
    }
    buffer_add(&result, word);
    return result.bytes;
}

Student *student_create(const char *command, const char *file, int32_t answer_ms, Error *error) {
    char **words = child_split(command, error);
    if (!words) {
        error_locate(error, "--run", 0);
        return NULL;
    }
    int32_t count = 0;
    while (words[count]) {
        count++;
    }
    Student *student = must_alloc(1, sizeof *student);
    student->limit = answer_ms / 1000.0;
    student->words = must_alloc(count + 1, sizeof *words);
    for (int32_t i = 0; i < count; i++) {
        student->words[i] = with_file(words[i], file);
        command_add_word(&student->command, student->words[i]);
    }
    free(words);
    return student;
}

static void end_program(Student *student) {
    child_end(student->child);
    student->child = NULL;
    student->has_map = student->waiting = false;
}

void student_restart(Student *student) {
    int32_t status = 0;
    if (student->child && !student->waiting) { // it may have a log of its own to finish
        child_wait(student->child, process_seconds() + grace, &status);
    }
    end_program(student);
    student->history = (History){0};
}

void student_destroy(Student *student) {
    if (!student) {
        return;
    }
    student_restart(student);
    for (char **word = student->words; *word; word++) {
        free(*word);
    }
    free(student->words);
    buffer_free(&student->command);
    buffer_free(&student->map);
    buffer_free(&student->lines);
    free(student);
}

const char *student_command(const Student *student) {
    return student->command.bytes;
}

void protocol_add_map(Buffer *text, const Grid *grid, const SearchOptions *options) {
    const int32_t width = grid_width(grid);
    const int32_t height = grid_height(grid);
    bool *blocked = must_alloc(width * height, sizeof *blocked);
    for (int32_t i = 0; i < options->blocked_count; i++) {
        blocked[options->blocked[i].y * width + options->blocked[i].x] = true;
    }
    buffer_printf(text, "map %d %d %d\n", width, height, move_count(options->moves));
    for (int32_t at = 0; at < width * height; at++) {
        const Tile tile = {at % width, at / width};
        buffer_add(text, number_text(blocked[at] ? COST_WALL : grid_cost(grid, tile), 0).text);
        buffer_add(text, tile.x + 1 < width ? " " : "\n");
    }
    free(blocked);
}

void protocol_add_question(Buffer *text, Tile start, Tile goal) {
    buffer_printf(text, "path %d %d %d %d\n", start.x, start.y, goal.x, goal.y);
}

void student_set_map(Student *student, const Grid *grid, const SearchOptions *options) {
    Buffer map = {0};
    protocol_add_map(&map, grid, options);
    student->has_map = student->has_map && strcmp(map.bytes, student->map.bytes) == 0;
    buffer_free(&student->map);
    student->map = map;

    const size_t bytes = BYTES_PER_TILE * (size_t)grid_width(grid) * (size_t)grid_height(grid);
    if (bytes > student->most_bytes) {
        student->most_bytes = bytes > MEGABYTE ? bytes : MEGABYTE;
        end_program(student); // it was started with less room
    }
}

void student_send(Student *student, Tile start, Tile goal) {
    student->start = start;
    student->goal = goal;
    student->asked_at = process_seconds();
    student->deadline = student->asked_at + student->limit;
    student->waiting = true;
    student->input_closed = student->repeated = false;
    student->bytes = student->lines.size = 0;
    student->depth = 0;
    if (!student->child) {
        student->child = child_start((const char *const *)student->words, student->most_bytes,
                                     &student->start_error);
    }
    if (student->child) {
        Buffer message = {0};
        buffer_add(&message, student->has_map ? "" : student->map.bytes);
        protocol_add_question(&message, start, goal);
        child_send(student->child, buffer_span(&message, 0));
        buffer_free(&message);
        student->has_map = true;
    }
}

bool student_is_thinking(const Student *student) {
    return student->waiting;
}

// A program that crashes on one question may answer the next, so it gets a few more tries.
static Reply give_up(Student *student, bool crashed) {
    end_program(student);
    student->history.lost += process_seconds() - student->asked_at;
    const bool may_yet_work =
        student->history.has_answered || (crashed && ++student->history.crashes < FIRST_CRASHES);
    return may_yet_work && student->history.lost < (double)LOST_LIMITS * student->limit
               ? REPLY_FAILED
               : REPLY_HOPELESS;
}

// The last line that is not indented, which is where most languages say what went wrong.
static Span last_complaint(Span errors) {
    Span complaint = {"", 0};
    for (Lines lines = lines_of(errors); lines_next_filled(&lines);) {
        complaint = lines.text.at == lines.raw.at ? lines.text : complaint;
    }
    return complaint;
}

static void quote_last_line(const Student *student, Error *why) {
    if (student->lines.size > 0) {
        const Error before = *why;
        error_set(why, "%s; it printed '%.*s', but an answer starts with its question, as in %s",
                  before.text, SPAN_QUOTE(buffer_span(&student->lines, 0)), ANSWER_FORM);
    }
}

static Reply explain_end(Student *student, Error *why) {
    int32_t status = 0;
    const bool exited = child_wait(student->child, process_seconds() + grace, &status) == CHILD_OK;
    const Span complaint = last_complaint(child_errors(student->child));
    error_set(why, "the program %s before it answered%s%.*s",
              exited ? child_ending(status).text : "closed its output",
              complaint.size > 0 ? ": " : "", (int)(complaint.size < 300 ? complaint.size : 300),
              complaint.at);
    if (status == 0) {
        quote_last_line(student, why);
    }
    return give_up(student, true);
}

static Reply explain_silence(Student *student, Error *why) {
    error_set(why, "the program gave no answer within %g s, and was ended", student->limit);
    quote_last_line(student, why);
    return give_up(student, false);
}

static Reply accept(Student *student, AnswerKind kind) {
    student->waiting = false;
    student->history.has_answered = true;
    return kind == ANSWER_READ ? REPLY_ANSWER : REPLY_UNREAD;
}

static Reply accept_no_path(Student *student, Answer *answer, Error *why) {
    char text[64];
    snprintf(text, sizeof text, "%d %d %d %d", student->start.x, student->start.y, student->goal.x,
             student->goal.y);
    student->history.is_terse = true;
    return accept(student, answer_read(answer, span_of(text), why));
}

// Returns REPLY_WAITING unless this line completes the answer.
static Reply take_line(Student *student, Span line, Answer *answer, Error *why) {
    if (span_trim(line).size == 0) {
        return REPLY_WAITING;
    }
    if (student->depth <= 0 || !continues_list(line)) {
        student->lines.size = 0;
        student->depth = 0;
    }
    buffer_add(&student->lines, student->lines.size > 0 ? "\n" : "");
    buffer_add_span(&student->lines, line);
    student->depth += brackets_opened(line);
    if (student->depth > 0) {
        return REPLY_WAITING;
    }
    const AnswerKind kind = answer_read(answer, buffer_span(&student->lines, 0), why);
    if (!answer->has_ends || !tile_equal(answer->start, student->start) ||
        !tile_equal(answer->goal, student->goal)) {
        return REPLY_WAITING;
    }
    if (student->input_closed) {
        error_set(why,
                  "the program answered only after %g s, when its input was closed: answer each "
                  "question as it comes, end the line, and flush the output",
                  student->limit);
        return give_up(student, false);
    }
    if (answer->only_ends && !student->history.is_terse) {
        // Students often print the question while debugging, so give the real answer time to come.
        student->deadline = student->repeated ? student->deadline : process_seconds() + grace;
        student->repeated = true;
        return REPLY_WAITING;
    }
    return accept(student, kind);
}

Reply student_wait(Student *student, double until, Answer *answer, Error *why) {
    if (!student->child) {
        *why = student->start_error;
        student->waiting = false;
        return REPLY_HOPELESS;
    }
    // A caller that has been away, as in a paused game, first gets what was printed meanwhile.
    const double caught_up = process_seconds() + grace;
    Reply reply = REPLY_WAITING;
    while (reply == REPLY_WAITING) {
        Span line = {0};
        const ChildResult result =
            child_read_line(student->child, fmin(until, student->deadline), &line);
        student->bytes += result == CHILD_OK ? line.size + 1 : 0;
        if (result == CHILD_TOO_MUCH || student->bytes > student->most_bytes) {
            error_set(why, "the program printed more than %d MB for one question, and was ended",
                      (int)(student->most_bytes / MEGABYTE));
            return give_up(student, false);
        }
        if (result == CHILD_OK) {
            reply = take_line(student, line, answer, why);
        }
        const double now = process_seconds();
        const bool late = now >= student->deadline && (result != CHILD_OK || now >= caught_up);
        if (reply == REPLY_WAITING && student->input_closed && (late || result == CHILD_ENDED)) {
            return explain_silence(student, why);
        }
        if (result == CHILD_ENDED) {
            return explain_end(student, why);
        }
        if (reply == REPLY_WAITING && late && student->repeated) {
            return accept_no_path(student, answer, why);
        }
        if (reply == REPLY_WAITING && late) {
            // An answer that is stuck in a buffer comes out when the program ends.
            child_close_input(student->child);
            student->input_closed = true;
            student->deadline = process_seconds() + grace;
        } else if (result == CHILD_LATE && now >= until) {
            break;
        }
    }
    return reply;
}
