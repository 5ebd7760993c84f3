// What a command is: its name, its help and its options as data, and one function.
#pragma once

#include "base/error.h"
#include "path/grid.h"

typedef enum Status {
    STATUS_OK = 0,
    STATUS_NEGATIVE = 1,  // no path, a replay differs, a wrong answer
    STATUS_BAD_INPUT = 2, // main prints the Error, if it is not empty
} Status;

// A list of options ends with a NULL name.
typedef struct Option {
    const char *name;
    const char *value; // what the help calls its value; NULL for a flag
    const char *help;
    char letter; // the short form, or 0
} Option;

typedef struct GivenOption {
    const char *name, *value;
} GivenOption;

typedef struct Args {
    char **operands;
    int32_t operand_count;
    GivenOption *options; // in the order given
    int32_t option_count;
} Args;

enum { MAX_OPTION_LISTS = 6, ANY_NUMBER = INT32_MAX };

typedef struct Command {
    const char *name;
    const char *usage;   // what follows the name
    const char *summary; // one line
    const char *details; // more for its own --help, such as an example; or NULL
    int32_t min_operands, max_operands;
    const Option *options[MAX_OPTION_LISTS];
    Status (*run)(const Args *args, Error *error);
} Command;

// This program as it was run, for a command that runs it again. main() sets it.
extern const char *own_program;

// Parses argv, whose first entry is the command's name, and runs the command or prints its help.
Status command_run(const Command *command, int argc, char **argv, Error *error);
void command_print_help(const Command *command);

bool option_is_among(const char *name, const Option *options);

// The last value given for an option ("" for a flag), or NULL.
const char *args_text(const Args *args, const char *name);
bool args_flag(const Args *args, const char *name);

// These leave `value` alone if the option was not given.
bool args_int(const Args *args, const char *name, int64_t min, int64_t max, int64_t *value,
              Error *error);
bool args_fixed(const Args *args, const char *name, int32_t decimals, int64_t min, int64_t max,
                int64_t *value, Error *error); // as number_read()
bool args_tile(const Args *args, const char *name, Tile *value, Error *error);
bool args_choice(const Args *args, const char *name, const char *const *choices, int32_t count,
                 int32_t *value, Error *error);
