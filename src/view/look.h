/* How each thing is drawn: two columns for a tile. The left says what is there and the right what
 * is happening. The scene, the overview and the help all draw from here. */
#ifndef FOOTPAD_VIEW_LOOK_H
#define FOOTPAD_VIEW_LOOK_H

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"
#include "game/frame.h"

struct look {
    char left, right;
    enum ink ink;
    enum paper paper;
};

/* A tile with its fixture, which is in `state`. */
struct look look_of_tile(const struct grid *grid, struct point tile, enum fixture_state state);

/* Whether that is bare floor, which a cone or the beam may draw over. */
bool look_is_floor(struct look look);

struct look look_of_player(const struct frame_player *player);
struct look look_of_enemy(enum enemy_kind kind, const struct frame_enemy *enemy);

/* An enemy that is heard through a wall: its letter comes second. */
struct look look_of_heard(enum enemy_kind kind, const struct frame_enemy *enemy);

enum ink ink_of_enemy(enum enemy_kind kind);
enum ink ink_of_tension(fixed tension);

#endif
