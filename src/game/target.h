/* What a throw or a `use` would come to. These need only the terrain, so the screen and the bots
 * can ask before the player commits. */
#ifndef FOOTPAD_GAME_TARGET_H
#define FOOTPAD_GAME_TARGET_H

#include <stdint.h>

#include "map/grid.h"

/* Where a pebble lands: `range` tiles ahead, or short of whatever stops it. */
struct point target_of_throw(struct terrain terrain, struct point from, enum dir facing,
                             int32_t range);

enum use_kind {
    USE_NOTHING,
    USE_PICK_POCKET,
    USE_FORGE,
    USE_DOUSE,
    USE_SHUT,
    USE_OPEN,
    USE_UNLOCK,
    USE_LOCKED, /* the thief lacks its key */
    USE_KIND_COUNT
};

struct use {
    enum use_kind kind;
    int32_t id; /* of the watcher for a pocket, and otherwise of the fixture; or -1 */
};

/* What bears on a thief's `use`. */
struct reach {
    struct point at;
    enum dir facing;
    int32_t keys;
    int32_t pocket; /* a watcher whose pocket they could pick, or -1 */
    bool can_forge; /* where they stand */
};

/* What `use` would do: pick a pocket, else forge, else work a door or a lamp. */
struct use target_use(struct terrain terrain, struct reach reach);

#endif
