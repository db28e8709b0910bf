/* A week's work: seven nights from one seed, and what carries over between them. The same seed
 * offers the same houses whatever was chosen or bought. */
#ifndef FOOTPAD_CAREER_WEEK_H
#define FOOTPAD_CAREER_WEEK_H

#include <stdbool.h>
#include <stdint.h>

#include "forge/generate.h"
#include "game/score.h"

enum { WEEK_NIGHTS = 7, WEEK_CAPTURES = 3, WEEK_MOST_OFFERS = 3, NO_HOUSE = -1 };

/* What the fence pays a thief who was spotted. */
enum { WEEK_SPOTTED_PERCENT = 70 };

/* A night that is over. */
struct night {
    int32_t house; /* which of its offers */
    bool is_won;
    bool was_spotted;
    int32_t pay;
    int32_t ticks;
};

struct week {
    uint32_t seed;
    int32_t rules_version; /* of rules that read heist maps */
    enum difficulty difficulty;
    int32_t purse;
    struct gear gear;
    bool has_had_lockpick; /* the fence has only one */
    int32_t house;         /* the one that has been entered tonight, or NO_HOUSE */
    struct night nights[WEEK_NIGHTS];
    int32_t night; /* how many are over */
    int32_t best;  /* the fullest purse with which an earlier week was finished, or 0 */
};

struct offer {
    struct house_order order;
    int32_t prize_factor; /* from 1: the harder the house, the keener the buyer */
};

extern const char *const night_names[WEEK_NIGHTS];

/* Under the newest rules. `before` is the week that it replaces, or NULL. */
struct week week_new(uint32_t seed, enum difficulty difficulty, const struct week *before);

/* A night's houses, the easiest first. */
int32_t week_offer_count(int32_t night);
struct offer week_offer(const struct week *week, int32_t night, int32_t house);

/* For tonight's round. */
struct setup week_setup(const struct week *week);

/* What the fence would give for everything in the house, from a thief who was never spotted. */
int32_t week_most_pay(const struct week *week, int32_t house, const struct level *level);

/* Ends the night in the house that was entered. `last` is its round's final frame. */
void week_end_night(struct week *week, const struct level *level, const struct frame *last);

int32_t week_captures(const struct week *week);
int32_t week_full_health(const struct week *week);

bool week_is_over(const struct week *week);

/* Whether it ended with the great house robbed. */
bool week_is_finished(const struct week *week);

#endif
