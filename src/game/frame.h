/* The world as one thief has it: who is where, in what state, and what just happened. The screen,
 * the trace and the careful bot read frames and never the world, and a replay is a list of their
 * changes. */
#ifndef FOOTPAD_GAME_FRAME_H
#define FOOTPAD_GAME_FRAME_H

#include <stdbool.h>
#include <stdint.h>

#include "game/target.h"
#include "game/world.h"

/* How the player knows of an enemy. Replays hold these numbers. */
enum presence { PRESENCE_HIDDEN, PRESENCE_HEARD, PRESENCE_SEEN, PRESENCE_COUNT };

struct frame_player {
    struct point at;
    enum dir facing;
    int32_t blend;
    bool moving, running, flashlight;
    bool lit;    /* the tile is, whatever the flashlight does */
    bool hidden; /* in a hiding place, unseen */
    int32_t health, loot, prizes, pebbles;
    int32_t purse;        /* the value of the loot and purses taken */
    int32_t keys;         /* a key_bit for each */
    struct point keyhole; /* the door that they are peeking through, or NOWHERE */
    int32_t pocket;       /* a watcher whose pocket they could pick, or -1 */
    bool can_forge;
    int32_t battery, breath;            /* in twentieths of full, rounded up */
    int32_t painting, looting, forging; /* progress in tenths, from 1; 0 when not at it */
};

enum { GAUGE_FULL = 20 };

/* One of a party. In a crew, a body's loot, prizes, purse and keys are those of them all. */
struct frame_thief {
    struct frame_player body;
    enum thief_status status;
    enum presence presence; /* to a seeker, a hider who is heard is a hunch */
    struct point hunch;     /* or NOWHERE */
    enum shout shout;       /* to the viewer's side */
    struct point shouted_at;
    int32_t freeing;  /* a captive's progress, in tenths */
    int32_t carrying; /* things that the goal needs; a captive's lie at their feet */
    int32_t tags, points, feats;
    bool can_step; /* set for the viewer alone */
};

struct frame_enemy {
    struct point at;
    int32_t facing; /* a notch */
    enum enemy_state state;
    fixed meter;    /* for the viewer, like `in_view` */
    int32_t quarry; /* the thief whom its state, belief and aim are about */
    bool in_view;
    enum presence presence;
    struct point target; /* where it is heading, or NOWHERE */
    struct point belief; /* where it thinks the player is, or NOWHERE */
    bool striking;       /* it is aiming, winding up a blow, or reaching out */
    bool armed;
    int32_t ammo;
    bool robbed; /* of what its orders gave it to carry */
    enum errand_kind errand;
    struct point opening; /* the hiding place that it is about to open, or NOWHERE */
};

struct frame {
    int32_t tick;
    enum status status;
    int32_t culprit; /* the enemy that won the round, or -1 */
    bool spotted;    /* some watcher's meter has been full */
    int32_t peak;    /* the highest that any has been, in hundredths */
    enum alarm alarm;
    int32_t evidence; /* the weight of what the house has found */
    /* For the designer's view alone, and never stored or sent: where the searchers think that the
     * thief could be. Empty unless the house is alert. */
    struct tile_set search;
    struct frame_player player;
    struct event events[MOST_EVENTS];
    int32_t event_count;
    int32_t enemy_count, fixture_count;
    struct party party;
    int32_t viewer;                           /* which of the party is `player` */
    struct frame_thief thieves[MOST_THIEVES]; /* last, so that a copy can skip those not in use */
    struct frame_enemy enemies[]; /* and after them the fixtures' states, as in a world */
};

/* One of whom nothing is known. */
struct frame_thief frame_thief_blank(void);

/* A blank frame for the level. Release it with free(). */
struct frame *frame_new(const struct level *level);
void frame_copy(struct frame *to, const struct frame *from);

/* A frame taken after a tick holds the events of that tick and of the commands before it.
 * `viewer` is the thief who is its `player`. */
void frame_capture(struct frame *frame, const struct context *context, const struct world *world,
                   int32_t viewer);

static inline uint8_t *frame_fixtures(struct frame *frame)
{
    return (uint8_t *)&frame->enemies[frame->enemy_count];
}

static inline struct terrain frame_terrain(const struct level *level, const struct frame *frame)
{
    return (struct terrain){&level->grid, (const uint8_t *)&frame->enemies[frame->enemy_count]};
}

static inline enum thief_status frame_status(const struct frame *frame)
{
    return frame->thieves[frame->viewer].status;
}

/* Those by whose eyes the viewer sees: their own, and in a crew those of all who are inside. */
struct frame_eyes {
    const struct frame_player *of[MOST_THIEVES];
    int32_t count;
};

struct frame_eyes frame_eyes(const struct frame *frame);

int32_t frame_count_thieves(const struct frame *frame, enum thief_status status);

/* What `use` would do. */
struct use frame_use(const struct level *level, const struct frame *frame);

/* Whether the player has all that the goal needs, and has only to leave. */
bool frame_has_goal(const struct level *level, const struct frame *frame);

/* The highest meter. */
fixed frame_tension(const struct frame *frame);

/* Whether a watcher's meter is full, which keeps every exit shut. */
bool frame_alarmed(const struct level *level, const struct frame *frame);

/* The ticks that are left of the head start, or 0. */
int32_t frame_head_start(const struct level *level, const struct frame *frame);

#endif
