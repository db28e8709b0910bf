/* Offering a round that was left unfinished on the map that is about to be played. */
#ifndef FOOTPAD_APP_PLAY_SAVED_ROUND_H
#define FOOTPAD_APP_PLAY_SAVED_ROUND_H

#include "app/session/session.h"
#include "app/ui.h"

enum offer_answer { OFFER_START_ANEW, OFFER_CONTINUE, OFFER_LEAVE };

/* Looks for a save that agrees with the new round in all that the command line asked for, and if
 * there is one, asks. For OFFER_CONTINUE, `path` gets the save's. */
enum offer_answer saved_round_offer(struct ui *ui, const struct session *fresh, struct text *path);

#endif
