/* What several commands share: flags, messages, and opening a map. */
#ifndef FOOTPAD_CLI_COMMON_H
#define FOOTPAD_CLI_COMMON_H

#include <stdint.h>

#include "cli/call.h"
#include "game/world.h"
#include "mapfile/map.h"

extern const struct flag flag_seed, flag_difficulty, flag_omniscient, flag_record, flag_tier;

/* The setup that those flags give. With none, it is on normal with seed 1. */
struct setup call_setup(const struct call *call);

/* Prints "footpad: " and the message on standard error, made harmless. Returns EXIT_FAULT. */
enum exit_status complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints the faults on standard error, and frees the report. */
void finish_report(struct report *report);

/* Prints the text on standard output, and empties it. */
void print_text(struct text *text);

/* Opens a MAP operand and prints its faults. NULL if any is an error. */
struct level *open_map(const char *name, enum map_use use);

#endif
