/* One attempt of the search bot: a best-first search among the worlds that moves lead to.
 *
 * A world's rank is what it has cost so far, plus what is left to do, plus a charge for each
 * earlier world that was much like it. That charge is what stops a dead end from soaking up the
 * search. Only some worlds are kept; the rest are played again from an ancestor when they are
 * wanted. */
#ifndef FOOTPAD_BOT_SEARCH_TREE_H
#define FOOTPAD_BOT_SEARCH_TREE_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/pilot.h"

/* What the bot minds, as lengths. */
struct search_weights {
    int32_t suspicion; /* for a meter that goes from empty to full */
    int32_t alarm;     /* for each time that one fills */
    int32_t wound;
    int32_t patience; /* how many moves it tries without getting further */
};

enum search_tree_end {
    SEARCH_TREE_WON,
    SEARCH_TREE_FULL, /* it was still getting further when it ran out of room */
    SEARCH_TREE_STUCK,
    SEARCH_TREE_DOOMED, /* every line that it can think of has been tried, and lost */
};

struct search_tree;

/* A world in which one of the `medals` can no longer be earned counts as lost. */
struct search_tree *search_tree_new(const struct pilot *pilot, int32_t medals);
void search_tree_free(struct search_tree *tree);

/* Searches from the pilot's world, and then plays that world on to the best one found. */
enum search_tree_end search_tree_search(struct search_tree *tree, struct pilot *pilot,
                                        struct search_weights weights);

#endif
