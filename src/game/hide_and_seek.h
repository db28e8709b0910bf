/* Hide and seek between players. A seeker has a thief's legs, and the enemy of the same id follows
 * them about as their cone and meters. No mind runs. The round is won if a hider lasts. */
#ifndef FOOTPAD_GAME_HIDE_AND_SEEK_H
#define FOOTPAD_GAME_HIDE_AND_SEEK_H

#include <stdint.h>

#include "game/world.h"

/* Makes a seeker of that player, at the start. */
void hide_and_seek_enlist(const struct context *context, struct world *world, int32_t id,
                          int32_t tags);

/* Brings a seeker's cone to where they are. */
void hide_and_seek_follow(const struct context *context, struct world *world, int32_t id);

/* What stops a player from stepping that way, beyond walls and locks; VERDICT_DONE if nothing does.
 * Nobody fits a crawlway. A seeker who walks into a hider, or their hiding place, has bumped them.
 */
enum verdict hide_and_seek_obstacle(const struct context *context, struct world *world, int32_t id,
                                    enum dir dir);

/* A seeker spends a tag, whether or not anyone is in reach. */
enum verdict hide_and_seek_tag(const struct context *context, struct world *world, int32_t id);

/* All of a tick that follows the bodies' own. */
void hide_and_seek_tick(struct context *context, struct world *world);

#endif
