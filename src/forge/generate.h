/* Builds whole houses. The same order gives the same map on every machine, and a bot has won
 * each on normal, with seed 1: the search a heist, and careful a game of hide and seek. */
#ifndef FOOTPAD_FORGE_GENERATE_H
#define FOOTPAD_FORGE_GENERATE_H

#include <stdint.h>

#include "forge/furnish.h"

enum { HOUSE_USUAL_TIER = 2, HOUSE_LEAST_WIDTH = 24, HOUSE_LEAST_HEIGHT = 14 };

/* Rules that cannot read a heist's map get a plain manor, whatever the kind, twist or greatness. */
struct house_order {
    uint32_t seed;
    int32_t tier;          /* from 1 to TIER_COUNT */
    enum house_kind kind;  /* HOUSE_ANY leaves it to the seed, which never picks hide and seek */
    enum twist twist;      /* hide and seek has none */
    bool is_great;         /* several screens large, with a prize to match */
    int32_t width, height; /* from the least above to GRID_MOST_SIDE; 0 leaves it to the tier */
    const struct rules *rules; /* NULL for the newest */
    struct forge_progress progress;
};

/* The text of a map, which the caller frees. It never fails. */
char *generate_house(const struct house_order *order);

/* What can be said of a heist without the wait for building it. */
struct house_summary {
    char name[LONGEST_ROOM_NAME]; /* "Rookmere Priory" */
    enum house_kind kind;         /* never HOUSE_ANY */
    const char *owner;            /* "abbot" */
    const char *prize;            /* "the golden psalter"; NULL in hide and seek */
    int32_t prize_value;
    const char *twist; /* "a dinner party", or NULL */
    /* As planned for the usual size. A larger house has more, and a hard one may be thinned. */
    int32_t seekers, guards, ghosts;
};

struct house_summary house_summarise(const struct house_order *order);

/* A twist by the seed, or none. The first two tiers never have one. */
enum twist house_chance_twist(uint32_t seed, int32_t tier);

/* Everyone plays the same house, with the same dice, on one date. */
struct daily {
    struct house_order order;
    uint32_t round_seed;
};

/* `day` counts UTC days from 1 January 1970. The week starts gently and ends in a mansion. */
struct daily daily_for_day(int64_t day);

#endif
