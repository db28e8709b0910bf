/* A match, and the connections of those who sit at it. Nothing here blocks or reads a clock.
 *
 * After a greeting for "table" each way, a seat sends:
 *
 *     sit       its key, a newline and its name; once, and first
 *     do        a command, as format/command_text.h has it
 *     here      a few times a second while its player can see; silence makes it "away"
 *     ready     for the next round
 *     leave     gives the seat up, where hanging up would hold it
 *
 * It is sent net/feed.h's messages, and:
 *
 *     roster    table/roster.h, whenever that has changed
 *     done      the number of the verdict on a command, after the glance that shows it
 *     replay    the file of a round that is over
 */
#ifndef FOOTPAD_TABLE_TABLE_H
#define FOOTPAD_TABLE_TABLE_H

#include <stdbool.h>
#include <stdint.h>

#include "table/match.h"

#define TABLE_PURPOSE "table"

enum {
    TABLE_MOST_LINKS = 2 * MOST_THIEVES,
    TABLE_MESSAGES_PER_TICK = 10, /* a seat that keeps up more is dropped */
    TABLE_SILENT_TICKS = TICKS_PER_SECOND,
};

struct table_link {
    struct channel channel;
    bool is_quiet; /* a caller that has polled may set it, to save reading when nothing has come */
    bool is_greeted;
    int32_t seat; /* or -1 */
    int32_t allowance, silent_ticks;
    int32_t round; /* the match's `rounds_begun` that `place` is about */
    struct feed_place place;
    bool has_replay, has_roster;
};

struct table {
    struct match match;
    struct table_link links[TABLE_MOST_LINKS];
    int32_t link_count;
    struct roster told; /* the one that `has_roster` is about */
};

void table_init(struct table *table, const struct table_plan *plan);

/* Sends everyone away. */
void table_free(struct table *table);

/* Takes over the descriptor of a new connection. */
void table_admit(struct table *table, int fd);

/* Acts on all that has come in, and sends what there is room for. */
void table_serve(struct table *table);

/* Call it twenty times a second. */
void table_tick(struct table *table);

/* Whether nobody is there, and no seat is being held. */
bool table_is_deserted(const struct table *table);

#endif
