/* Players that are programs. Each gives only a player's commands, and the same task gives the same
 * run on every machine. */
#ifndef FOOTPAD_BOT_BOT_H
#define FOOTPAD_BOT_BOT_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/tool.h"
#include "game/command_log.h"
#include "game/score.h"
#include "game/world.h"

enum bot {
    BOT_SEARCH,   /* looks ahead on copies of the world, and so knows what the dice will do */
    BOT_CAREFUL,  /* knows the floor plan and what the screen shows, and reacts late */
    BOT_RECKLESS, /* takes the shortest way and ignores everyone */
    BOT_COUNT
};

extern const char *const bot_names[BOT_COUNT + 1];

/* A unit of work is about what it takes to move one body through one tick. A processor does some
 * five million in a second. */
enum { BOT_QUICK_WORK = 5000000, BOT_USUAL_WORK = 20000000 };

struct bot_task {
    const struct level *level; /* it must have a start */
    const struct rules *rules;
    struct setup setup;
    enum bot bot;
    int64_t most_work; /* the bot gives up after about this much; 0 means bot_usual_work */

    /* If not NULL, called each time that another hundredth of the work has been spent. */
    void (*progress)(void *context, int32_t percent);
    void *context;

    /* Seeds the careful bot's own dice, which only suggest ideas to it. Guards roll no dice,
     * so without this it would play the same round against them on every seed. */
    uint32_t bot_seed;

    uint32_t without; /* the tools that the bot is denied */
    int32_t medals;   /* those that the search must earn, a medal_bit for each */

    /* If not NULL, asked with `context` as often as `progress` is told. The bot gives up on true.
     */
    bool (*is_cancelled)(void *context);
};

struct bot_run {
    bool won;
    bool spotted;                /* some watcher's meter was full */
    int32_t ticks;               /* how long the round ran */
    int64_t work;                /* how much was spent */
    struct command_log commands; /* what was played, won or not; release it with command_log_free */
};

/* Enough for a few seconds on a map of up to 64x64, and more on a larger one. */
int64_t bot_usual_work(const struct level *level);

struct bot_run bot_play(const struct bot_task *task);

#endif
