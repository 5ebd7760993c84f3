#include "cli/command.h"

#include <assert.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/suggest.h"
#include "formats/tile_text.h"

enum {
    MAX_OPTIONS = 48,
    FIRST_LONG_CODE = 256, // getopt_long() returns this plus an option's index, or its letter
    HELP_COLUMN = 26,
};

const char *own_program;

static const Option help_option = {"help", NULL, "Show this help", 'h'};

// A command's lists as one, and again as getopt_long() wants them.
typedef struct OptionTable {
    const Option *options[MAX_OPTIONS];
    int32_t count;
    struct option longs[MAX_OPTIONS + 1];
    char shorts[2 * MAX_OPTIONS + 3];
} OptionTable;

static void table_add(OptionTable *table, const Option *option) {
    assert(table->count < MAX_OPTIONS);
    table->options[table->count] = option;
    table->longs[table->count] = (struct option){
        .name = option->name,
        .has_arg = option->value ? required_argument : no_argument,
        .val = option->letter ? option->letter : FIRST_LONG_CODE + table->count,
    };
    table->count++;
    if (option->letter) {
        char *end = table->shorts + strlen(table->shorts);
        end[0] = option->letter;
        end[1] = option->value ? ':' : '\0';
    }
}

static void table_fill(OptionTable *table, const Command *command) {
    // '-' hands over operands wherever they stand, and ':' leaves the messages to us.
    *table = (OptionTable){.shorts = "-:"};
    for (int32_t list = 0; list < MAX_OPTION_LISTS; list++) {
        for (const Option *option = command->options[list]; option && option->name; option++) {
            table_add(table, option);
        }
    }
    table_add(table, &help_option);
}

static const Option *table_find(const OptionTable *table, int code) {
    for (int32_t i = 0; i < table->count; i++) {
        if (table->longs[i].val == code) {
            return table->options[i];
        }
    }
    return NULL;
}

void command_print_help(const Command *command) {
    OptionTable table;
    table_fill(&table, command);
    printf("Usage: coldtrail %s %s\n\n%s\n\nOptions:\n", command->name, command->usage,
           command->summary);
    for (int32_t i = 0; i < table.count; i++) {
        const Option *option = table.options[i];
        int used = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
        used += printf("--%s %s", option->name, option->value ? option->value : "");
        if (used >= HELP_COLUMN) {
            putchar('\n');
            used = 0;
        }
        printf("%*s%s\n", HELP_COLUMN - used, "", option->help);
    }
    if (command->details) {
        const Span details = span_trim(span_of(command->details));
        printf("\n%.*s\n", (int)details.size, details.at);
    }
}

// Explains what getopt_long() has just refused. `word` is the argument that it read last.
static bool refuse_option(const Command *command, const OptionTable *table, const char *word,
                          Error *error) {
    const Option *known = table_find(table, optopt);
    if (known && known->value) {
        return error_set(error, "--%s needs a value: --%s %s", known->name, known->name,
                         known->value);
    }
    if (known) {
        return error_set(error, "--%s takes no value", known->name);
    }
    if (optopt != 0) {
        return error_set(error, "unknown option '-%c'; 'coldtrail %s --help' lists the options",
                         optopt, command->name);
    }
    Span name, value;
    span_split(span_of(word + strspn(word, "-")), "=", &name, &value);
    Suggestion suggestion = {.typed = name};
    for (int32_t i = 0; i < table->count; i++) {
        suggestion_offer(&suggestion, table->longs[i].name);
    }
    if (suggestion.nearest) {
        return error_set(error, "unknown option '--%.*s'; did you mean '--%s'?", SPAN_QUOTE(name),
                         suggestion.nearest);
    }
    return error_set(error, "unknown option '--%.*s'; 'coldtrail %s --help' lists the options",
                     SPAN_QUOTE(name), command->name);
}

static bool parse(const Command *command, int argc, char **argv, Args *args, Error *error) {
    OptionTable table;
    table_fill(&table, command);
    optind = 0; // start afresh
    for (int code; (code = getopt_long(argc, argv, table.shorts, table.longs, NULL)) != -1;) {
        const Option *option = table_find(&table, code);
        if (option) {
            args->options[args->option_count++] =
                (GivenOption){option->name, option->value ? optarg : ""};
        } else if (code == 1) {
            args->operands[args->operand_count++] = optarg;
        } else {
            return refuse_option(command, &table, argv[optind - 1], error);
        }
    }
    while (optind < argc) { // those after "--"
        args->operands[args->operand_count++] = argv[optind++];
    }
    return true;
}

static bool check_operands(const Command *command, const Args *args, Error *error) {
    if (args->operand_count < command->min_operands) {
        return error_set(error, "too few arguments; usage: coldtrail %s %s", command->name,
                         command->usage);
    }
    if (args->operand_count > command->max_operands) {
        return error_set(error, "unexpected argument '%s'; usage: coldtrail %s %s",
                         args->operands[command->max_operands], command->name, command->usage);
    }
    return true;
}

Status command_run(const Command *command, int argc, char **argv, Error *error) {
    int64_t most = 0; // one argument can hold several letters
    for (int i = 0; i < argc; i++) {
        most += (int64_t)strlen(argv[i]) + 1;
    }
    Args args = {
        .operands = must_alloc(argc, sizeof *args.operands),
        .options = must_alloc(most, sizeof *args.options),
    };
    Status status = STATUS_BAD_INPUT;
    const bool parsed = parse(command, argc, argv, &args, error);
    if (args_flag(&args, "help")) {
        command_print_help(command);
        status = STATUS_OK;
    } else if (parsed && check_operands(command, &args, error)) {
        status = command->run(&args, error);
    }
    free(args.operands);
    free(args.options);
    return status;
}

bool option_is_among(const char *name, const Option *options) {
    while (options->name && strcmp(options->name, name) != 0) {
        options++;
    }
    return options->name != NULL;
}

const char *args_text(const Args *args, const char *name) {
    for (int32_t i = args->option_count - 1; i >= 0; i--) {
        if (strcmp(args->options[i].name, name) == 0) {
            return args->options[i].value;
        }
    }
    return NULL;
}

bool args_flag(const Args *args, const char *name) {
    return args_text(args, name) != NULL;
}

bool args_fixed(const Args *args, const char *name, int32_t decimals, int64_t min, int64_t max,
                int64_t *value, Error *error) {
    const char *text = args_text(args, name);
    char option[64];
    snprintf(option, sizeof option, "--%s", name);
    return !text || number_read(option, span_trim(span_of(text)), decimals, min, max, value, error);
}

bool args_int(const Args *args, const char *name, int64_t min, int64_t max, int64_t *value,
              Error *error) {
    return args_fixed(args, name, 0, min, max, value, error);
}

bool args_tile(const Args *args, const char *name, Tile *value, Error *error) {
    const char *text = args_text(args, name);
    return !text || tile_parse(span_of(text), value) ||
           error_set(error, "--%s must be a tile as X,Y, such as 3,1, not '%s'", name, text);
}

bool args_choice(const Args *args, const char *name, const char *const *choices, int32_t count,
                 int32_t *value, Error *error) {
    const char *text = args_text(args, name);
    if (!text) {
        return true;
    }
    char what[64];
    snprintf(what, sizeof what, "--%s value", name);
    const int32_t index = choice_read(what, span_of(text), choices, count, error);
    if (index >= 0) {
        *value = index;
    }
    return index >= 0;
}
