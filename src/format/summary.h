/* What a round was and how it stands: the head of every save, replay and score, and all that a list
 * of them needs. Its strings are UTF-8 with no control characters. */
#ifndef FOOTPAD_FORMAT_SUMMARY_H
#define FOOTPAD_FORMAT_SUMMARY_H

#include <stdbool.h>
#include <stdint.h>

#include "format/field.h"
#include "format/stored.h"
#include "game/round.h"
#include "game/score.h"

enum origin { ORIGIN_FILE, ORIGIN_MISSION, ORIGIN_DAILY, ORIGIN_HOUSE, ORIGIN_COUNT };

enum pace { PACE_REAL, PACE_TURNS, PACE_COUNT };

/* Why a round does not count. Where several reasons hold, the last is the one that is kept. */
enum unscored {
    UNSCORED_NO,
    UNSCORED_REWOUND,
    UNSCORED_DESIGNER,
    UNSCORED_OMNISCIENT,
    UNSCORED_OTHER_RULES, /* begun under other rules, so its commands no longer give its world */
    UNSCORED_COUNT
};

/* All end with NULL. The second is the choices of --clock. */
extern const char *const origin_names[ORIGIN_COUNT + 1];
extern const char *const pace_names[PACE_COUNT + 1];
extern const char *const unscored_names[UNSCORED_COUNT + 1];

enum { LABEL_SIZE = 64, FULL_SPEED = 100 };

struct attempt {
    enum origin origin;
    char name[LABEL_SIZE];  /* "01-name", a date as "2031-01-31", a house's seed, a file's name */
    char label[LABEL_SIZE]; /* for lists */
    bool fixed_seed;        /* a retry keeps the seed */
    enum pace clock;
    int32_t speed; /* percent */
    enum unscored unscored;
    int32_t pauses;        /* those that the player asked for */
    uint64_t campaign_map; /* identifies one map of one campaign; otherwise 0 */
};

/* On the real clock at full speed. Any text will do: it is made harmless and cut to fit. */
struct attempt attempt_new(enum origin origin, const char *name, const char *label);

/* As a host lists it: an untitled map is labelled with its file's name, and this drops ".map". */
struct attempt attempt_as_listed(struct attempt attempt);

void attempt_unscore(struct attempt *attempt, enum unscored reason);

/* Counts a pause that the player asked for at this tick; one for a stalled link is not counted.
 * Pausing more than FREE_PAUSES times, and once more for each SECONDS_PER_PAUSE played, amounts to
 * playing by turns, and sets the attempt's clock to that. */
enum { FREE_PAUSES = 8, SECONDS_PER_PAUSE = 5 };
void attempt_note_pause(struct attempt *attempt, int32_t tick);

/* Whether its score is listed apart. */
static inline bool attempt_is_assisted(const struct attempt *attempt)
{
    return attempt->clock == PACE_TURNS || attempt->speed < FULL_SPEED;
}

struct summary {
    struct attempt attempt;
    struct setup setup;
    struct party party;
    int32_t viewer; /* the one of the party whose frames these are */
    int32_t rules_version;
    uint64_t map_hash;
    int64_t when;            /* seconds since 1970, UTC; 0 if unknown */
    char player[LABEL_SIZE]; /* a hosted player's name, or "" */
    int32_t ticks;
    enum status status;
    struct score score;
};

/* Of a struct gear. A head has only those that are not 0. */
extern const struct field gear_fields[];

/* With no date or player. It marks an omniscient round as unscored. */
struct summary summary_of(const struct round *round, const struct attempt *attempt);

/* Whether the round was won and counts. A party's does so only at its table. */
static inline bool summary_is_scored(const struct summary *summary)
{
    return summary->status == STATUS_WON && summary->attempt.unscored == UNSCORED_NO &&
           summary->party.mode == MODE_ALONE;
}

/* The higher score wins, then the quicker round. */
bool summary_beats(const struct summary *a, const struct summary *b);

/* Whether the two would be stored alike in that format. */
bool summary_equal(int32_t format, const struct summary *a, const struct summary *b);

/* The lines at the head of a file's body. Reading is false if the report has gained an error. */
void summary_write(const struct summary *summary, int32_t format, struct text *out);
bool summary_read(struct stored_body body, struct summary *summary, struct report *report);

enum { SUMMARY_PEEK_BYTES = 4096 };

/* Reads the summary from that many bytes at the start of a save, replay or score. Only a score's
 * has a checksum of its own. */
enum stored_state summary_peek(struct span bytes, enum stored_kind kind, struct summary *summary,
                               struct report *report);

#endif
