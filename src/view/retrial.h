/* Plays part of a lost round again with one thing changed, to learn whether that would have saved
 * the thief. It runs the real rules on a copy of the world, so the hunters react to the change. */
#ifndef FOOTPAD_VIEW_RETRIAL_H
#define FOOTPAD_VIEW_RETRIAL_H

#include <stdbool.h>
#include <stdint.h>

#include "game/round.h"

enum remedy {
    REMEDY_NONE,
    REMEDY_LIGHT_OFF,  /* the flashlight stays off */
    REMEDY_NO_LURE,    /* no pebble is thrown, and nothing is knocked on */
    REMEDY_WALK,       /* every run is a walk */
    REMEDY_PAINT,      /* each cone is entered in fresh paint */
    REMEDY_FREEZE,     /* the thief stops while in view, and goes on afterwards */
    REMEDY_LAMP,       /* the lamp that showed the thief is out */
    REMEDY_WAIT,       /* all is done `amount` seconds later */
    REMEDY_STEP_ASIDE, /* once in view, the thief walks `amount` tiles along `dir` and stays there
                        */
    REMEDY_SHINE,      /* the beam is turned on the Ghost as it reaches out */
};

struct change {
    enum remedy remedy;
    int32_t amount;
    enum dir dir;
};

/* The part of the round that went wrong. */
struct mishap {
    const struct round *round; /* for its context and its commands */
    const struct world *start; /* as it was shortly before */
    int32_t enemy;             /* who found the thief */
    int32_t view_tick;         /* when the fatal look began */
    int32_t found_tick;        /* when its meter filled, or a Ghost's touch ended the round */
    struct point found_at;
};

struct retrial {
    bool saved; /* unhurt, with no meter filled, and out of view some seconds after found_tick */
    fixed peak; /* the highest that a watcher's meter went */
    int32_t ticks;
};

/* What the player did after being found may have been flight, or simply their way on. With
 * `stops_there` it is left out, and the thief keeps still. */
struct retrial retrial_run(const struct mishap *mishap, struct change change, bool stops_there);

#endif
