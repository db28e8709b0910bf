/* How the players at a table are drawn, in the scene, on the HUD and in the score table. */
#ifndef FOOTPAD_VIEW_PARTY_LOOK_H
#define FOOTPAD_VIEW_PARTY_LOOK_H

#include <stdint.h>

#include "view/look.h"
#include "view/pen.h"
#include "view/round_memory.h"

/* Whether another player is in plain sight as a thief. A seeker is drawn as an enemy. */
bool party_shows_member(const struct frame *frame, int32_t id);

/* "@2" at large, "x2" caught, "$2" caught over what the goal needs, "S2" seeking, ">2" out. */
struct look look_of_member(int32_t id, const struct frame_thief *thief);

/* The viewer has their facing in place of a digit, while they can move. */
struct look look_of_self(const struct frame *frame);

struct look look_of_hunch(int32_t id);
struct look look_of_shout(int32_t id, enum shout shout);

/* The key that makes a call, which is also its mark on the map. */
char shout_key(enum shout shout);

void pen_write_look(struct pen *pen, struct look look);

/* One that was heard in the last few seconds, or NULL. */
const struct event *party_recent_sneeze(const struct round_memory *memory);

#endif
