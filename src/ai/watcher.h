/* The habits that Seekers and Guards have in common. */
#ifndef FOOTPAD_AI_WATCHER_H
#define FOOTPAD_AI_WATCHER_H

#include <stdbool.h>
#include <stdint.h>

#include "ai/mind.h"

/* Swings the gaze up to `notches` either side of the heading, timed by a clock that is running. */
void watcher_sweep(struct mind *mind, int32_t notches, int32_t clock_ms);

/* Its speed while calm, which goes by its orders, its errand and the house's alarm. */
int32_t watcher_pace(const struct mind *mind);

/* In an uneasy house, stops now and then on its round to look behind. Follows mind_walk. */
void watcher_look_behind(struct mind *mind);

/* In a calm house, makes a remark now and then. */
void watcher_gossip(struct mind *mind);

/* Stops, and turns to where there is most to see. */
void watcher_halt(struct mind *mind);

/* Turns the head for a while to each noise. */
void watcher_glance(struct mind *mind);

/* Goes to relight a lamp that it has seen is out. False when there is none to see to. */
bool watcher_tend_lamp(struct mind *mind);

/* Whether walls or locks have left it too few of its waypoints to walk between. */
bool watcher_is_marooned(const struct mind *mind);

/* Goes back to its post, and there faces the ways that it was told to. */
void watcher_hold_post(struct mind *mind);

#endif
