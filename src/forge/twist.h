/* What is unusual about one night at a house. */
#ifndef FOOTPAD_FORGE_TWIST_H
#define FOOTPAD_FORGE_TWIST_H

#include <stdbool.h>
#include <stdint.h>

enum twist {
    TWIST_NONE,
    TWIST_PARTY,
    TWIST_POWER_CUT,
    TWIST_HAUNTING,
    TWIST_PARANOID,
    TWIST_COUNT
};

extern const char *const twist_names[TWIST_COUNT + 1]; /* "none", "party"... then NULL */

struct twist_info {
    const char *title;   /* "a dinner party"; NULL for none */
    const char *opening; /* of the briefing, with blanks for names_fill */
    int32_t guests;
    int32_t lamp_percent, pace_percent, value_percent;
    int32_t batteries;
    char extra_enemy;   /* a letter of a roster, or 0 */
    bool trusts_nobody; /* the vault has no secret door, and its key is on a belt */
};

const struct twist_info *twist_info(enum twist twist);

#endif
