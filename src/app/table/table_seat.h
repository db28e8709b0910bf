/* A player's end of a connection to a table; table/table.h lists the messages. Nothing here waits:
 * a command is sent, and its verdict comes later as news. */
#ifndef FOOTPAD_APP_TABLE_TABLE_SEAT_H
#define FOOTPAD_APP_TABLE_TABLE_SEAT_H

#include <stdbool.h>
#include <stdint.h>

#include "app/session/remote_session.h"
#include "store/home.h"
#include "table/roster.h"

/* Do not move it. */
struct table_seat {
    struct remote remote;
    struct home *home;
    struct roster roster; /* its count is 0 until the table has answered */
    bool awaits_verdict;
    struct command command; /* the latest that was sent, */
    enum verdict verdict;   /* and what came of it */
    int64_t spoke_us;       /* when it last sent anything */
    int64_t earliest_us;    /* commands are paced from this, so that a paste is no flood */
};

enum seat_news { SEAT_NOTHING, SEAT_ROUND, SEAT_CHANGE, SEAT_ROSTER, SEAT_VERDICT, SEAT_ENDED };

/* Takes the descriptor over, and asks for a seat. */
void table_seat_open(struct table_seat *seat, int fd, struct home *home, const char *name);

/* Unless it `gives_up`, the table holds the seat for a while. */
void table_seat_close(struct table_seat *seat, bool gives_up);

/* Takes messages until one is news. It stores the replay of each round that ends. */
enum seat_news table_seat_take(struct table_seat *seat);

/* Whether there is a round on, with a frame of it to show. */
bool table_seat_is_playing(const struct table_seat *seat);

bool table_seat_can_command(const struct table_seat *seat, int64_t now_us);
void table_seat_command(struct table_seat *seat, struct command command, int64_t now_us);

void table_seat_say_ready(struct table_seat *seat);

/* Tells the table that the player is still there, if it is time to. Returns when to call again. */
int64_t table_seat_keep(struct table_seat *seat, int64_t now_us);

#endif
