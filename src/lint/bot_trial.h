/* Trials of a level by the bots, all on normal. Each gives the same answer on every machine. */
#ifndef FOOTPAD_LINT_BOT_TRIAL_H
#define FOOTPAD_LINT_BOT_TRIAL_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/bot.h"
#include "game/level.h"

enum { BOT_TRIAL_CALM_SECONDS = 10 };

/* Whether a player who stays at the start is left out of every watcher's view for that long. */
bool bot_trial_start_is_calm(const struct level *level, const struct rules *rules, uint32_t seed);

/* The ticks that a bot takes to win, or 0 if it does not within this much work. */
int32_t bot_trial_win_ticks(const struct level *level, const struct rules *rules, enum bot bot,
                            uint32_t seed, int64_t most_work);

/* The par, in seconds, for a level that the search bot won in this many ticks. */
int32_t bot_trial_par(int32_t ticks);

#endif
