/* A command, as a descriptor that says what it takes, and one call of it with its arguments
 * checked. Help and usage errors both come from the descriptor. */
#ifndef FOOTPAD_CLI_CALL_H
#define FOOTPAD_CLI_CALL_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/output.h"

struct flag {
    const char *name;  /* without its dashes */
    const char *value; /* "N" or "FILE"; NULL for a switch, or if it has choices */
    const char *help;
    const char *const *choices; /* NULL-terminated */
    int64_t least, most;        /* the value is a number if `most` is set */
    bool is_output;             /* the value is a file to write, which "-" is not */
};

enum { MOST_FLAGS = 16, ANY_NUMBER = INT32_MAX };

struct call;

struct subcommand {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int32_t least_operands, most_operands;
    const char *summary;
    const char *details; /* or NULL */
    const char *example;
    const struct flag *flags[MOST_FLAGS + 1];
    enum exit_status (*run)(const struct call *call);
};

struct call {
    const struct subcommand *command;
    char **operands;
    int32_t operand_count;
    const char *values[MOST_FLAGS]; /* NULL for a flag that was not given */
};

/* Checks the arguments that follow the command's name, and runs it or prints its help. */
enum exit_status call_run(const struct subcommand *command, int count, char **arguments);

enum exit_status call_print_help(const struct subcommand *command);

/* Where the first operand is, if these arguments are the command's; `count` if nowhere. */
int call_first_operand(const struct subcommand *command, int count, char *const *arguments);

/* What was given, or NULL. */
const char *call_text(const struct call *call, const struct flag *flag);

/* The number that was given, or the index of the choice. */
int64_t call_number(const struct call *call, const struct flag *flag, int64_t otherwise);

static inline bool call_has(const struct call *call, const struct flag *flag)
{
    return call_text(call, flag) != NULL;
}

/* Says what is wrong with the call and where help is. Returns EXIT_USAGE. */
enum exit_status call_misused(const struct call *call, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
