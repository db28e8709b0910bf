/* Who is at a table and how they stand: all that a seat is told besides its frames. */
#ifndef FOOTPAD_TABLE_ROSTER_H
#define FOOTPAD_TABLE_ROSTER_H

#include <stdbool.h>
#include <stdint.h>

#include "format/summary.h"

enum sitter {
    SITTER_BOT,
    SITTER_PERSON,
    SITTER_AWAY,    /* a person whose link has stalled or dropped; a bot minds their thief */
    SITTER_WAITING, /* a person who takes over from the bot at the next round */
    SITTER_COUNT
};

struct roster_seat {
    char name[LABEL_SIZE];
    enum sitter sitter;
    bool is_ready;  /* for the next round */
    int32_t gained; /* in the latest round */
    int32_t points; /* in the match */
};

/* Its strings are UTF-8 with no control characters. A seat's index is its thief's id. */
struct roster {
    enum mode mode;
    char map[LABEL_SIZE];
    int32_t round;  /* of the match, from 1; 0 before the first */
    int32_t rounds; /* in a match of hide and seek; a crew's has no end */
    bool is_playing;
    int32_t countdown; /* seconds until the next round starts anyway, or 0 */
    int32_t count;
    int32_t own; /* the seat of the one who is told */
    struct roster_seat seats[MOST_THIEVES];
};

bool roster_equal(const struct roster *a, const struct roster *b);

void roster_write(const struct roster *roster, struct text *out);

/* Trusts nothing. False leaves the roster as it was. */
bool roster_read(struct span lines, struct roster *roster);

/* A thief_bit for each seat of that kind. */
int32_t roster_seats_of(const struct roster *roster, enum sitter sitter);

int32_t roster_count_people(const struct roster *roster);

/* Adds a sentence for each other person who has come, gone or lost their link. */
void roster_describe_change(const struct roster *before, const struct roster *now,
                            struct text *out);

static inline bool roster_match_is_over(const struct roster *roster)
{
    return roster->mode == MODE_HIDE && !roster->is_playing && roster->round > 0 &&
           roster->round >= roster->rounds;
}

#endif
