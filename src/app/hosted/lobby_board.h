/* What is going on at a host, as its title screen shows it: the admin's message, who is here, the
 * latest results and the new maps. */
#ifndef FOOTPAD_APP_HOSTED_LOBBY_BOARD_H
#define FOOTPAD_APP_HOSTED_LOBBY_BOARD_H

#include "host/presence.h"
#include "store/bulletin.h"
#include "store/home.h"
#include "table/directory.h"
#include "view/pen.h"

/* Start from {0}. */
struct lobby_board {
    char *message;
    struct names names;
    struct attendance others;
    struct table_cards tables;
    struct bulletin bulletin;
};

/* Reads it all afresh. */
void lobby_board_read(struct lobby_board *board, const struct home *home);
void lobby_board_free(struct lobby_board *board);

/* Shares the box's rows among the parts that have something to show. */
void lobby_board_draw(const struct lobby_board *board, struct canvas *canvas, struct box box);

#endif
