/* Which of several thieves each enemy attends to. A mind knows of one thief only, its quarry, so
 * the three state machines are the same in every kind of round. */
#ifndef FOOTPAD_GAME_QUARRY_H
#define FOOTPAD_GAME_QUARRY_H

#include "game/world.h"

/* After the meters have moved: settles each enemy's quarry, and gives it its regard for that one.
 * A hunter keeps one who is in view, and a change starts its warning afresh. */
void quarry_choose_all(const struct context *context, struct world *world);

#endif
