/* Where watchers walk when the map does not say. */
#ifndef FOOTPAD_GAME_DEFAULT_ROUTES_H
#define FOOTPAD_GAME_DEFAULT_ROUTES_H

#include "game/level.h"

/* Gives waypoints to each watcher that has neither a route nor a post. A Guard takes the digits in
 * its room and a Seeker all the digits; failing that, both use the rooms around them. In hide and
 * seek a Seeker also gets the corners and the foliage. The level's rooms must have been found. */
void default_routes_assign(struct level *level);

#endif
