/* What the house found and when, how its alarm changed, and each Ghost's touch, for the debrief. */
#ifndef FOOTPAD_VIEW_HOUSE_LOG_H
#define FOOTPAD_VIEW_HOUSE_LOG_H

#include <stdint.h>

#include "base/text.h"
#include "game/frame.h"

enum { HOUSE_LOG_ENTRIES = 16 };

struct log_entry {
    int32_t tick;       /* 0 for none: nothing is found before the first tick */
    struct event event; /* EVENT_EVIDENCE, EVENT_ALARM or EVENT_HIT */
};

/* A fold over a round's frames, with no pointers. Start from {0}. */
struct house_log {
    struct log_entry entries[HOUSE_LOG_ENTRIES]; /* the first ones */
    int32_t total; /* kept or not. A run of shots, sightings or footprints counts once */
    struct log_entry latest_find;
    struct log_entry last_straw; /* the find that ended the calm */
    struct log_entry spotted;    /* the first meter to fill, as a sighting */
};

/* Whether a find is a shot, a sighting or footprints, of which one tells as much as several. */
bool house_log_comes_in_runs(const struct event *find);

void house_log_add(struct house_log *log, const struct level *level, const struct frame *frame);

/* As a sentence with no full stop: "Old Tom found a lamp out". `briefly` leaves out who. */
void house_log_tell(const struct level *level, const struct event *event, bool briefly,
                    struct text *out);

/* The same for a find, from the verb on: "found a lamp out". */
void house_log_tell_deed(const struct level *level, const struct event *find, struct text *out);

#endif
