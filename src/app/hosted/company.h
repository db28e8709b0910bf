/* A hosted game's ties to the rest of its host: it tells what the player is doing, serves their
 * watchers, and listens for the admin's message. The ui calls it while it waits. Every function
 * does nothing for NULL, which is what a game that is not hosted has. */
#ifndef FOOTPAD_APP_HOSTED_COMPANY_H
#define FOOTPAD_APP_HOSTED_COMPANY_H

#include <stdbool.h>
#include <stdint.h>

#include "app/session/session.h"
#include "host/presence.h"
#include "view/pen.h"

struct company;

/* NULL unless the home is a hosted one. */
struct company *company_join(const struct home *home);
void company_leave(struct company *company);

/* Call it whenever a round has been opened in the session, which must last until the next call of
 * this or of company_set_activity. */
void company_show_round(struct company *company, const struct session *session);

/* The same for a round at the table of that name. */
void company_show_table(struct company *company, const struct session *session, const char *table);

/* For anything but a round. `subject` is as in struct doing. */
void company_set_activity(struct company *company, enum activity activity, const char *subject);

bool company_is_private(const struct company *company);
void company_set_private(struct company *company, bool is_private);

/* Shows the admin's message for a while, as if it had just been set. */
void company_repeat_message(struct company *company);

/* True if what company_draw shows has changed. */
bool company_serve(struct company *company, int64_t now_us);

/* When it must next be served. */
int64_t company_due_us(const struct company *company);

/* Lays a new message, and in a round the number of watchers, over the foot of any screen. */
void company_draw(const struct company *company, struct canvas *canvas);

#endif
