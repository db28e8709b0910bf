/* An enemy's turn to think: a percept in, an intent out.
 *
 * Nothing in this folder can reach the world. All that a mind learns of the player is in its
 * percept, and all that it does is set its own intent and name an act. */
#ifndef FOOTPAD_AI_MIND_H
#define FOOTPAD_AI_MIND_H

#include <stdbool.h>
#include <stdint.h>

#include "ai/enemy.h"
#include "ai/house.h"
#include "base/random.h"
#include "base/rules.h"
#include "map/path.h"
#include "map/rooms.h"

/* A piece of evidence, or none if `at` is NOWHERE. */
struct find {
    enum evidence what;
    struct point at;
};

/* Each point is NOWHERE when there is nothing to tell. */
struct percept {
    struct point seen; /* the player, in view or bumped into */
    bool seen_moving;
    struct point noise;
    bool noise_is_mine; /* false for an idle Guard when a nearer one heard it too */
    struct point beam;  /* a tile that the flashlight shines on; for a Ghost, its own */
    struct point dark_lamp;
    struct point outcry, knock; /* the noise, if it was a shot or a whistle; or a knock */
    struct find find;           /* something amiss that nobody has noticed before */
    struct point footprint;     /* the freshest that one who follows them can see */
    int32_t footprint_tick;     /* when it was made */

    /* The player's true place, for the three things that the rules allow it to: a Seeker's hunch,
     * a Seeker's chase, and a Ghost's rage. */
    struct point granted;
    bool camping; /* Ghost: the player has been still for too long */
};

enum act {
    ACT_NONE,
    ACT_CATCH,
    ACT_WHISTLE,
    ACT_SHOOT,
    ACT_MISS,
    ACT_STRIKE,
    ACT_TOUCH,
    ACT_TAKE_ARMS,
    ACT_OPEN, /* the hiding place that it is looking at */
};

/* What any enemy knows of the house and its fellows. */
struct knowledge {
    const struct rules *rules;
    enum difficulty difficulty;
    bool omniscient;
    const struct grid *grid;
    const struct rooms *rooms;
    struct staff staff;
    struct house *house;
    bool has_alarm; /* the rules and the map both let the house notice things */
    bool is_hide_and_seek;
    int32_t tick;
    struct random *random;
};

struct mind {
    struct enemy *self;
    const struct orders *orders;
    const struct percept *percept;
    const struct knowledge *knows;
    struct pathfinder *finder; /* over the ground that this kind can cross */
    enum act act;              /* out */
    enum cue cue;              /* out */
    struct find reported;      /* out */
};

/* What the three state machines share. */

void mind_enter(struct mind *mind, enum enemy_state state, enum cue cue);

/* To the goal, or up to it if it is a passage that this kind cannot enter. */
void mind_walk(struct mind *mind, struct point goal, int32_t speed);
void mind_stand(struct mind *mind);

/* Whether it is at its goal, or as near as it can get, or has none. */
bool mind_arrived(const struct mind *mind);

bool mind_can_reach(const struct mind *mind, struct point tile);

/* Any tile nearby that it can reach, for one with nowhere else to go. */
struct point mind_wander(const struct mind *mind);

/* Any other tile that it can reach in the room of `place`, and within `range` steps of that. */
struct point mind_wander_in_room(const struct mind *mind, struct point place, int32_t range);

static inline int32_t mind_id(const struct mind *mind)
{
    return (int32_t)(mind->self - mind->knows->staff.enemies);
}

/* Takes a tick off a running timer, and is true at the moment that it runs out. */
bool timer_expires(int32_t *ms);

#endif
