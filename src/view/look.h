/* How each thing is drawn: two columns for a tile. The left says what is there and the right what
 * is happening. The scene, the overview and the help all draw from here. */
#ifndef FOOTPAD_VIEW_LOOK_H
#define FOOTPAD_VIEW_LOOK_H

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"
#include "game/frame.h"

/* A look on PAPER_GROUND lies on whatever ground its tile has, and any other covers it. */
struct look {
    char left, right;
    enum ink ink;
    enum paper paper;
};

/* A tile with its fixture, which is in `state`. */
struct look look_of_tile(const struct grid *grid, struct point tile, enum fixture_state state);

/* The same, with what the level says of the fixture: a named key's letter and colour. */
struct look look_in_level(const struct level *level, struct point tile, enum fixture_state state);

/* A tile as it would be with no fixture. */
struct look look_of_bare_tile(const struct grid *grid, struct point tile);

/* A named key has a letter that no other in the level has, and a colour. Its locks have the same.
 */
struct look look_of_key(const struct level *level, int32_t key);

/* Puts a tile's look on its ground: light, the beam and a gaze take the right column. */
struct look look_on_ground(struct look look, struct ground_style ground, enum colors colors);

/* What is left of a mark when a cone takes its right column. Only an enemy that is really there
 * keeps its letter. */
char look_in_one_column(struct look look);

/* Fills a tile's two cells. */
void look_write(struct look look, struct cell *cells);

struct look look_of_player(const struct frame_player *player);

/* One of several thieves, counting from 0, each with a digit and a colour of their own. */
struct look look_of_thief(int32_t number, const struct frame_player *player);

/* The thief of a replay that is being raced. */
struct look look_of_shadow(void);

struct look look_of_enemy(enum enemy_kind kind, const struct frame_enemy *enemy);

/* An enemy that is heard through a wall, and the place where one was last seen. The letter comes
 * second in both. */
struct look look_of_heard(enum enemy_kind kind, const struct frame_enemy *enemy);
struct look look_of_last_seen(enum enemy_kind kind, bool faded);

enum ink ink_of_enemy(enum enemy_kind kind);
enum ink ink_of_surface(enum surface surface);
enum ink ink_of_tension(fixed tension);

#endif
