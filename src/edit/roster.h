/* The enemies and patrol points of a sheet, which a map's lines call by name or by digit. */
#ifndef FOOTPAD_EDIT_ROSTER_H
#define FOOTPAD_EDIT_ROSTER_H

#include "base/span.h"
#include "edit/sheet.h"

struct roster_member {
    struct point at;
    char letter;    /* 'S', 'G', 'W' or a digit */
    int32_t number; /* among those of its letter, in reading order, from 1 */
};

struct roster {
    struct roster_member *members;
    int32_t count;
};

struct roster roster_of(const struct sheet *sheet);
void roster_free(struct roster *roster);

/* Each gives NULL if there is none. */
const struct roster_member *roster_at(const struct roster *roster, struct point tile);
const struct roster_member *roster_enemy(const struct roster *roster, struct span name);

/* The point that a digit means in the route of an enemy that starts at `from`. */
const struct roster_member *roster_point(const struct roster *roster, char digit,
                                         struct point from);

#endif
