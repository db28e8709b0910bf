/* Runs of the bots, for tests. */
#ifndef FOOTPAD_TESTS_SUPPORT_BOTS_H
#define FOOTPAD_TESTS_SUPPORT_BOTS_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/bot.h"

/* Under the standard rules, and with the usual bound on work. Free its commands. */
struct bot_run bot_on(const struct level *level, enum bot bot, struct setup setup);

/* The same, from the text of a map. */
struct bot_run bot_on_map(const char *map, enum bot bot, struct setup setup);

int32_t count_verb(const struct command_log *commands, enum verb verb);

/* The first tick on which the logs' commands differ, or INT32_MAX. */
int32_t logs_differ_at(const struct command_log *a, const struct command_log *b);

/* Fails the test unless decisions are 250 ms apart. Going straight on is no decision, and turning
 * is part of switching the light on. */
void assert_human_pace(const struct command_log *commands);

#endif
