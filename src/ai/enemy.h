/* What an enemy is: its orders from the map, and its state in the world. */
#ifndef FOOTPAD_AI_ENEMY_H
#define FOOTPAD_AI_ENEMY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

enum enemy_kind { ENEMY_SEEKER, ENEMY_GUARD, ENEMY_GHOST, ENEMY_KIND_COUNT };

/* Saves and replays hold the numbers of states and cues, so new ones go at the end. */
enum enemy_state {
    STATE_PATROL,
    STATE_INVESTIGATE,
    STATE_CHASE,
    STATE_IDLE,
    STATE_ATTACK,
    STATE_REQUEST,
    STATE_STALKING,
    STATE_HIGH_AGGRESSION,
    STATE_FLEEING,
    STATE_COUNT
};

enum stance {
    STANCE_CALM,    /* going about its business */
    STANCE_WARY,    /* neither of the others */
    STANCE_HUNTING, /* it knows that a thief is there, and acts on it */
};

struct state_info {
    const char *name; /* in traces and stored files */
    enum stance stance;
    bool of_kind[ENEMY_KIND_COUNT]; /* who can be in it */
};

extern const struct state_info enemy_states[STATE_COUNT];

/* Why an enemy speaks. The words are the screen's business. */
enum cue {
    CUE_NONE,
    CUE_HUNCH,
    CUE_STARE,
    CUE_SPOTTED,
    CUE_LOST,
    CUE_SHRUG,
    CUE_NOISE,
    CUE_BEAM,
    CUE_GLIMPSE,
    CUE_DARK_LAMP,
    CUE_NO_AMMO,
    CUE_NO_WEAPON,
    CUE_SUPPLIED,
    CUE_FISTS,
    CUE_SENSED,
    CUE_RAGE,
    CUE_CALMED,
    CUE_BURNED,
    CUE_RETURNS,
    CUE_REACH,
    CUE_GO_THROUGH_ROOM, /* where something was found */
    CUE_OUTCRY,          /* a Seeker makes for a shot or a whistle */
    CUE_FOLLOW_PRINTS,
    CUE_SEARCH,
    CUE_WATCH_EXIT,
    CUE_LEAVE_EXIT,
    CUE_OPENING, /* the warning before it opens a hiding place */
    CUE_KNOCK,
    CUE_DART, /* round a pillar */
    CUE_GOSSIP,
    CUE_COUNT
};

/* Ends with NULL. */
extern const char *const enemy_kind_names[ENEMY_KIND_COUNT + 1];

/* The capital letter of each kind's names: S, G and W. */
extern const char enemy_letters[ENEMY_KIND_COUNT];

enum { ENEMY_MOST_AMMO = 99 };

/* What a Guard does on reaching a point of its route. */
struct halt {
    int32_t pause_ms; /* or -1 for the usual */
    int32_t facing;   /* a notch, or -1 for the way that it came */
};

/* What a watcher has in its pocket. */
enum carried { CARRIES_NOTHING, CARRIES_KEY, CARRIES_PURSE };

/* Its level frees what it points to. */
struct orders {
    char name[8]; /* "G1" */
    char *title;  /* "Old Tom", or NULL */
    enum enemy_kind kind;
    struct point start;
    int32_t facing; /* a notch */
    bool post;
    bool combs; /* a Seeker whose waypoints are the hiding places of hide and seek */
    bool armed;
    int32_t ammo;            /* -1 for the usual amount */
    struct point *waypoints; /* none at a post; for a Ghost, a tile in each room that it haunts */
    struct halt *halts;      /* one for each waypoint, or NULL */
    int32_t waypoint_count;
    int32_t speed_percent;      /* of its pace on its round; 0 for the usual */
    int32_t sweep[NOTCH_COUNT]; /* the notches that a sentry faces in turn */
    int32_t sweep_count;
    enum carried carries;
    int32_t carried; /* the key's number, or the purse's value */
};

/* What takes a watcher from its round. Stored files hold these numbers. */
enum errand_kind {
    ERRAND_NONE,
    ERRAND_INSPECT,    /* going to look at what it has found */
    ERRAND_ROOM,       /* going through the room there, or where it heard an outcry */
    ERRAND_FOOTPRINTS, /* following them */
    ERRAND_SEARCH,     /* one of the two that search an alert house */
    ERRAND_EXIT,       /* watching one */
    ERRAND_COUNT
};

struct errand {
    enum errand_kind kind;
    struct point place; /* what it is about */
    struct point stop;  /* where it is going just now, or NOWHERE */
    int32_t progress;   /* stops left in a room; the tick of a footprint; the number of a lead */
    int32_t opening_ms; /* counts down to opening the hiding place at `stop` */
    enum cue cue;       /* what it has yet to say about it */
    bool is_new;        /* it has yet to drop what it was doing */
};

/* A watcher's dash round a pillar. */
struct dart {
    int32_t ms;      /* counts down while it lasts */
    int32_t rest_ms; /* and then to when there may be another */
    bool clockwise;
};

/* What a mind wants of its body until it says otherwise. */
struct intent {
    struct point goal; /* or NOWHERE, to stand */
    int32_t speed;
    struct point look; /* or NOWHERE, to look along `heading` */
    int32_t sweep;     /* notches to add to that heading */
};

/* How the body is getting on with it. */
struct movement {
    uint64_t route; /* the next steps, three bits each, the first lowest */
    int32_t route_steps;
    struct point route_goal;
    struct point milestone; /* a tile on the way to a far goal, or NOWHERE */
    int32_t stride_um;      /* what is left of the latest step */
    int32_t turn_ms;
    int32_t waited_ms; /* behind another watcher */
    struct point door; /* one that it opened and has yet to shut, or NOWHERE */
    bool stranded;     /* it can get no nearer to the goal */
};

struct enemy {
    enum enemy_state state;
    int32_t state_ms;
    struct point at;
    int32_t facing, heading; /* notches: where it looks, and the way it is going */
    fixed meter;             /* suspicion, or a Ghost's dread */
    int32_t quarry;          /* the thief that `meter` and `in_view` are about */
    bool in_view;
    bool bumped; /* by or into the player, since it last sensed */
    struct intent intent;
    struct movement movement;
    struct point belief; /* where it thinks the player is, or NOWHERE */
    int32_t timer_ms;    /* counts down a linger, a pause, an investigation or a flight */
    int32_t strike_ms;   /* counts down an aim, a blow or a touch */
    int32_t recover_ms;  /* counts down to the next whistle, shot or touch */

    /* Watchers */
    struct point glance; /* what has turned its head, while glance_ms lasts */
    int32_t glance_ms;
    struct point lamp;  /* one that it relights when timer_ms runs out, or NOWHERE */
    int32_t leg_ms;     /* Seeker: time walked while uneasy */
    int32_t stare_ms;   /* Seeker: counts down to walking on */
    struct point qualm; /* Seeker: a place whose room it is combing, or NOWHERE */
    int32_t waypoint;   /* Guard: its place in its round. Also a Ghost's among its haunts */
    int32_t giver;      /* Guard: whom it is running to, or -1 */
    bool armed;
    int32_t ammo;
    bool robbed;    /* of what its orders gave it to carry */
    bool roused;    /* its meter has filled, and it has not been calm since */
    int32_t knocks; /* heard, and not yet reported */
    struct errand errand;
    struct dart dart;

    /* Ghosts */
    int32_t trail;          /* doorways left to guess at, or -1 when the trail is cold */
    struct point came_from; /* where it is following the trail from */
    int32_t unlit_ms;       /* since it last fled */
    int32_t flights;        /* in the current run of them */
    int32_t pressure;       /* extra speed */
};

/* Counts time upwards without ever overflowing. */
enum { LONG_AGO_MS = 1000000000 };

static inline bool enemy_kind_watches(enum enemy_kind kind)
{
    return kind != ENEMY_GHOST;
}

static inline bool enemy_kind_has_state(enum enemy_kind kind, enum enemy_state state)
{
    return enemy_states[state].of_kind[kind];
}

static inline bool state_is_calm(enum enemy_state state)
{
    return enemy_states[state].stance == STANCE_CALM;
}

static inline bool state_is_hunting(enum enemy_state state)
{
    return enemy_states[state].stance == STANCE_HUNTING;
}

#endif
