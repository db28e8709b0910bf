/* Where the player's record of the daily house is kept. */
#ifndef FOOTPAD_STORE_DAILIES_H
#define FOOTPAD_STORE_DAILIES_H

#include "format/daily_record.h"
#include "store/home.h"

int32_t dailies_today(void);

/* {0} if there is none. */
struct daily_record dailies_record(struct home *home);

/* Each does nothing for a round on any other map. A try counts from its start, so that leaving a
 * round is no way to another first try. The second is false if the record could not be kept, and
 * sets `changed` to it for the day's first win. */
void dailies_count_try(struct home *home, const struct attempt *attempt);
bool dailies_count_end(struct home *home, const struct summary *summary,
                       struct daily_record *changed);

#endif
