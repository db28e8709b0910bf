/* Who is playing on a host. A seat is a lock on one byte of an empty file, so it is free again the
 * moment that its game ends, however it ends. Closing the file gives up all that a process holds.
 */
#ifndef FOOTPAD_HOST_SEATS_H
#define FOOTPAD_HOST_SEATS_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_SEATS = 10000 };

/* The file of the site in this folder, or -1 with errno set. */
int seats_open(const char *folder);

/* Claims the site for one server. False if another has it. */
bool seats_claim_site(int seats);

bool seats_site_is_claimed(int seats);

/* The server says that it is stopping, so that each game can tell its player why it has ended. */
void seats_begin_closing(int seats);
bool seats_are_closing(int seats);

/* Claims a player's files for this process. A game that has them, most likely at the far end of a
 * dead link, is told to save and end. False if it does not. */
bool seats_claim_player(int seats, const char *id);

/* Whether another process is waiting to claim this player. */
bool seats_player_is_wanted(int seats, const char *id);

bool seats_has_player(int seats, const char *id);

/* Tells that player's game to save and end, and waits. False if it does not. */
bool seats_dismiss_player(int seats, const char *id);

/* Takes one of the first `count` seats. False if all are taken. */
bool seats_take(int seats, int32_t count);

/* Tells every seated game to save and end, and returns how many there are. */
int32_t seats_dismiss(int seats);

#endif
