#include "cli/manual.h"

#include <stdio.h>

#include "base/span.h"
#include "cli/commands.h"

static const char opening[] =
    ".TH COLDTRAIL 1 \"\" \"Cold Trail " COLDTRAIL_VERSION "\" \"User Commands\"\n"
    ".SH NAME\n"
    "coldtrail \\- a stealth game in which you see, and spoil, every guard's A* plan\n"
    ".SH SYNOPSIS\n"
    "\\fBcoldtrail\\fR [COMMAND] [ARGUMENTS]\n"
    ".br\n"
    "\\fBcoldtrail\\fR \\-\\-help | \\-\\-version\n"
    ".SH DESCRIPTION\n"
    "Guards patrol, chase and flee along cached paths, so they run at where you were.\n"
    "Collect every key and reach the exit.\n"
    ".PP\n"
    "With no command, \\fBcoldtrail\\fR opens the game.\n"
    "A MAP is a file or a built-in level.\n"
    "Tiles are X,Y, from 0,0 at the top left, and there are 60 ticks in a second.\n"
    "Every command takes \\fB\\-\\-help\\fR.\n"
    ".SH COMMANDS\n";

static const char closing[] =
    ".SH EXIT STATUS\n"
    "0 for success, 1 for a negative answer, and 2 for bad usage, a bad file or a failed write.\n"
    ".SH FILES\n"
    ".TP\n"
    ".I ~/.local/share/coldtrail/\n"
    "Progress, settings and the latest runs. \\fBXDG_DATA_HOME\\fR moves it.\n"
    ".SH SEE ALSO\n"
    "The full manual is installed in \\fIshare/doc/coldtrail\\fR.\n";

// Text stays text: roff would take a leading dot for a request, and reshape dashes and quotes.
static void print_text(Span text) {
    fputs("\\&", stdout);
    for (size_t i = 0; i < text.size; i++) {
        switch (text.at[i]) {
        case '\\': fputs("\\e", stdout); break;
        case '-': fputs("\\-", stdout); break;
        case '\'': fputs("\\(aq", stdout); break;
        default: putchar(text.at[i]);
        }
    }
}

static void print_between(const char *before, Span text, const char *after) {
    fputs(before, stdout);
    print_text(text);
    fputs(after, stdout);
}

// A blank line starts a paragraph, and an indented one is an example, which is kept as it is.
static void print_details(const char *details) {
    puts(".PP");
    for (Lines lines = lines_of(span_of(details)); lines_next(&lines);) {
        const Span line = lines.raw;
        if (line.size == 0) {
            puts(".PP");
        } else if (line.at[0] == ' ') {
            print_between(".EX\n", line, "\n.EE\n");
        } else {
            print_between("", line, "\n");
        }
    }
}

static void print_option(const Option *option) {
    fputs(".TP\n\\fB", stdout);
    if (option->letter) {
        printf("\\-%c, ", option->letter);
    }
    print_between("\\-\\-", span_of(option->name), "\\fR");
    if (option->value) {
        print_between(" \\fI", span_of(option->value), "\\fR");
    }
    print_between("\n", span_of(option->help), "\n");
}

static void print_command(const Command *command) {
    printf(".SS %s ", command->name);
    print_between("", span_of(command->usage), "\n");
    print_between("", span_of(command->summary), ".\n");
    if (command->details) {
        print_details(command->details);
    }
    for (int32_t list = 0; list < MAX_OPTION_LISTS; list++) {
        for (const Option *option = command->options[list]; option && option->name; option++) {
            print_option(option);
        }
    }
}

void manual_print(void) {
    fputs(opening, stdout);
    for (int32_t i = 0; i < command_count; i++) {
        if (commands[i]->run) {
            print_command(commands[i]);
        }
    }
    fputs(closing, stdout);
}
