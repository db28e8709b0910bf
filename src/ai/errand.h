/* What takes a watcher from its round: a find, an outcry, or the house's orders. An errand is no
 * state of its own. It gives a calm watcher other places to walk to, and waits while it hunts. */
#ifndef FOOTPAD_AI_ERRAND_H
#define FOOTPAD_AI_ERRAND_H

#include <stdbool.h>

#include "ai/mind.h"

#define NO_ERRAND ((struct errand){.place = NOWHERE, .stop = NOWHERE})

/* Takes up or drops an errand, after the watcher has made its reports for the tick. */
void errand_update(struct mind *mind);

/* A find of this tick that it should go and look at, or NOWHERE. */
struct point errand_find_to_inspect(const struct mind *mind);

/* Does what needs no waypoint: opening a hiding place, following footprints, watching an exit. For
 * a calm watcher; true if that has taken the tick. */
bool errand_tend(struct mind *mind);

/* Chooses `errand.stop`, the next waypoint. NOWHERE when there is no errand, or it is over. */
struct point errand_next_stop(struct mind *mind);

/* What it says on giving up a look into something: nothing, if it has found something. */
enum cue errand_shrug(const struct mind *mind);

#endif
