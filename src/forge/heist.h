/* One generated job: the building, its twist and the words that it is told in, and then, once there
 * is terrain, the names of its rooms and what is locked. */
#ifndef FOOTPAD_FORGE_HEIST_H
#define FOOTPAD_FORGE_HEIST_H

#include "forge/terrain.h"
#include "forge/twist.h"

enum { LONGEST_ROSTER = 12, LONGEST_ROOM_NAME = 40 };

struct heist_room {
    enum space_kind kind;
    struct rect floor;
    char name[LONGEST_ROOM_NAME]; /* "library", or "east bedroom" where there are two */
};

/* It points into itself, so it must not be copied. */
struct heist {
    const struct building *building;
    const struct twist_info *twist;
    int32_t tier_number;
    struct tier tier; /* as the building and the twist have changed it */
    char roster[LONGEST_ROSTER];
    char *name, *ending;
    const char *owner, *absence, *ghost;
    const char *prize; /* NULL in hide and seek */
    int32_t prize_value;
    const char *key_name; /* of the vault's key */
    uint32_t deal;        /* where names_deal begins */

    struct rect plot;
    struct heist_room *rooms;
    int32_t room_count;
    int32_t vault;
    int32_t closet;        /* a second locked room, with loot in it; or -1 */
    struct point prize_at; /* or NOWHERE */
};

#define CLOSET_KEY_NAME "iron"

struct heist_choices {
    enum house_kind kind; /* not HOUSE_ANY */
    enum twist twist;
    int32_t tier;
    bool is_great;
};

void heist_init(struct heist *heist, struct heist_choices choices, struct random *random);
void heist_free(struct heist *heist);

/* Takes in the terrain, and changes its locks and things to suit. */
void heist_survey(struct heist *heist, struct generated_terrain *terrain);

/* The room that holds a tile, or else one whose wall does; -1 outdoors. */
int32_t heist_room_at(const struct heist *heist, struct point p);

/* The middle of the largest room that is not locked. */
struct point heist_party_place(const struct heist *heist);

/* "north", "south-east" and so on: the part of the plot that a tile is in. */
const char *heist_quarter(const struct heist *heist, struct point p);

#endif
