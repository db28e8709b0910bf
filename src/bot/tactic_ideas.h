/* The tactics that occur to the careful bot. These only suggest: tactic_choice.h judges. Each that
 * returns bool is false if it has nothing to suggest. */
#ifndef FOOTPAD_BOT_TACTIC_IDEAS_H
#define FOOTPAD_BOT_TACTIC_IDEAS_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/belief.h"
#include "bot/tactic.h"

enum { IDEAS_MOST_SPOTS = 700 };

struct ideas {
    struct belief *belief;
    const struct pilot *present; /* the bot's best guess at it */
    struct distance_field around, onward;
    struct point spots[IDEAS_MOST_SPOTS]; /* the tiles about the thief, nearest first */
    int32_t spot_count;
};

void ideas_free(struct ideas *ideas);

/* Lists the spots within that many tiles' walk. All but the last two ideas need this. */
void ideas_look_around(struct ideas *ideas, int32_t tiles);

/* Go somewhere, out of sight if it can, and perhaps wait there. */
struct tactic idea_move(struct ideas *ideas, bool is_urgent);

/* Get into the nth nearest hiding place or crawlway, and stay. */
bool idea_hide(struct ideas *ideas, int32_t nth, bool is_urgent, struct tactic *out);

/* Draw a watcher off, wait, and go on. */
bool idea_throw(struct ideas *ideas, struct tactic *out);
bool idea_knock(struct ideas *ideas, struct tactic *out);

/* Put out the nth nearest of the lamps that light the way ahead. */
bool idea_douse(struct ideas *ideas, int32_t nth, struct tactic *out);

/* Paint a copy of what it has just taken. */
bool idea_forge(const struct ideas *ideas, struct tactic *out);

/* Shine the light across a dark room, to see what is in it. */
bool idea_search_by_beam(const struct ideas *ideas, struct tactic *out);

#endif
