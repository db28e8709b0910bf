/* How the player stands with the daily house: the latest day that they tried, and their streak.
 * Days count from 1 January 1970, UTC. */
#ifndef FOOTPAD_FORMAT_DAILY_RECORD_H
#define FOOTPAD_FORMAT_DAILY_RECORD_H

#include <stdint.h>

#include "format/summary.h"

/* {0} for a player who has tried none. */
struct daily_record {
    int32_t day;
    int32_t tries;       /* begun on that day's house */
    int32_t winning_try; /* the first that was won, or 0 */

    /* Of that win. */
    int32_t score, ticks, medals;
    enum difficulty difficulty;
    bool is_assisted;

    int32_t streak, streak_day; /* the days won in a row, and the last of them */
};

struct date {
    char text[16];
};

/* "2031-01-31", which is the name of that day's attempts. */
struct date daily_date(int32_t day);

/* Counts a round that has begun on the house of that date, if it is today's or the one in hand. */
void daily_count_try(struct daily_record *record, const char *date, int32_t today);

/* Counts a round that has ended, if it is the first scored win on the house in hand. Returns
 * whether it was. */
bool daily_count_end(struct daily_record *record, const struct summary *summary);

/* It holds until a whole day has gone by with no win. */
int32_t daily_streak(const struct daily_record *record, int32_t today);

/* Adds one line of ASCII, with no line end, that says how the day went and nothing of the house. */
void daily_write_result(const struct daily_record *record, int32_t today, struct text *out);

void daily_record_write(const struct daily_record *record, struct text *out);

/* Unless the result is STORED_SOUND, the report says why and the record is left as {0}. */
enum stored_state daily_record_parse(struct span bytes, struct daily_record *record,
                                     struct report *report);

#endif
