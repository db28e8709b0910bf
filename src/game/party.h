/* Who is in a round: one thief alone, a crew, or the two sides of hide and seek. Stored files hold
 * the numbers of these enums. */
#ifndef FOOTPAD_GAME_PARTY_H
#define FOOTPAD_GAME_PARTY_H

#include <stdbool.h>
#include <stdint.h>

#include "game/level.h"

enum mode { MODE_ALONE, MODE_CREW, MODE_HIDE, MODE_COUNT };

enum { MOST_CREW = 4, MOST_THIEVES = 6 };

/* {0} is a thief alone. In hide and seek every player has a thief's body, the seekers too. */
struct party {
    enum mode mode;
    int32_t count;
    int32_t seeker; /* the one who seeks from the start */
};

enum thief_status { THIEF_FREE, THIEF_CAUGHT, THIEF_OUT, THIEF_SEEKING, THIEF_STATUS_COUNT };

/* What a player can call to their own side. */
enum shout { SHOUT_NONE, SHOUT_HERE, SHOUT_WAIT, SHOUT_GO, SHOUT_HELP, SHOUT_COUNT };

/* These lists end with NULL. */
extern const char *const mode_names[MODE_COUNT + 1];
extern const char *const thief_status_names[THIEF_STATUS_COUNT + 1];
extern const char *const shout_names[SHOUT_COUNT + 1];

bool party_is_possible(struct party party);

static inline bool statuses_share_side(enum thief_status a, enum thief_status b)
{
    return (a == THIEF_SEEKING) == (b == THIEF_SEEKING);
}

/* Readies a level for a party. For hide and seek, its enemies give way to one Seeker for each
 * player, who is that player's cone and meter while they seek, and is absent until then. */
void party_fit_level(struct party party, const struct rules *rules, struct level *level);

#endif
