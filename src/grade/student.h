// A student's program, asked for paths over the line protocol of docs/coursework.md.
#pragma once

#include "base/buffer.h"
#include "grade/answers.h"
#include "path/search.h"

enum { DEFAULT_ANSWER_MS = 3000 };

typedef struct Student Student;

// Splits the command into words, and puts `file`, unless it is NULL, for each {} in them. No shell
// reads either. The program starts at the first question, and again after it has failed.
Student *student_create(const char *command, const char *file, int32_t answer_ms, Error *error);

// Ends the program and its children. Takes NULL too.
void student_destroy(Student *student);

// Ends the program and forgets its failures.
void student_restart(Student *student);

// The command with its file in place, as --run would take it.
const char *student_command(const Student *student);

// The map of the questions that follow. Of the options, only the moves and the blocked tiles count.
// Nothing is sent if the program has this map already.
void student_set_map(Student *student, const Grid *grid, const SearchOptions *options);

typedef enum Reply {
    REPLY_WAITING,  // it is still thinking
    REPLY_ANSWER,   // it was read, but may be wrong: see check_path() before trusting any tile
    REPLY_UNREAD,   // its line cannot be read
    REPLY_FAILED,   // it crashed, hung or flooded its output, and has been ended
    REPLY_HOPELESS, // the same, and it is not worth asking again
} Reply;

// Asks a question. The last one must have had its reply.
void student_send(Student *student, Tile start, Tile goal);
bool student_is_thinking(const Student *student);

// Waits for the reply, but not past `until`, a time on process_seconds(). It comes at most a second
// after `answer_ms`. If it is no answer, `why` says what happened. Lines that do not start with the
// question's own two tiles are passed over.
Reply student_wait(Student *student, double until, Answer *answer, Error *why);

// The protocol's two messages.
void protocol_add_map(Buffer *text, const Grid *grid, const SearchOptions *options);
void protocol_add_question(Buffer *text, Tile start, Tile goal);

// Adds a word to a command, quoted if need be so that a shell and --run both read it as it is.
void command_add_word(Buffer *command, const char *word);
