/* The first message on a channel, and the last. Both ends must be one version of the game, which
 * they are not for a while after an upgrade. So that each can tell, these two never change:
 *
 *     hello    "footpad VERSION PURPOSE", where VERSION is any one word
 *     bye      a sentence for the player at the other end
 */
#ifndef FOOTPAD_NET_GREETING_H
#define FOOTPAD_NET_GREETING_H

#include <stdbool.h>

#include "net/channel.h"

/* `purpose` is a word, such as "watch". */
void greeting_send(struct channel *channel, const char *purpose);

/* Whether this is the greeting that we would send. If not, `why` gains a harmless sentence. */
bool greeting_check(struct message message, const char *purpose, struct text *why);

/* Says why, if there is room at once, and closes the channel. */
void greeting_part(struct channel *channel, const char *why);

#endif
