/* Maps that are played in order: the built-in missions, or a campaign in a folder. */
#ifndef FOOTPAD_APP_PLAYLIST_H
#define FOOTPAD_APP_PLAYLIST_H

#include <stdint.h>

#include "mapfile/campaign.h"
#include "store/results.h"

/* It owns nothing. */
struct playlist {
    const struct campaign *campaign;
    const char *folder; /* NULL for the missions */
    const struct rules *rules;
    const char *name;
    int32_t count;
};

struct playlist playlist_of_missions(const struct campaign *built_in, const struct rules *rules);
struct playlist playlist_of_campaign(const struct campaign *campaign, const char *folder,
                                     const struct rules *rules);

/* Readies any level for the rules, or frees it and gives NULL if it needs later ones. Safe on NULL.
 */
struct level *playlist_fit(struct level *level, const struct rules *rules, struct report *report);

/* NULL if the map cannot be played. Errors are added to `faults`, as lines to show, unless it is
 * NULL. */
struct level *playlist_open(const struct playlist *playlist, int32_t index, struct text *faults);

struct attempt playlist_attempt(const struct playlist *playlist, int32_t index,
                                const struct level *level);

/* One for each map. The caller frees the array. */
struct standing *playlist_standings(const struct playlist *playlist, struct home *home);

int32_t playlist_count_won(const struct playlist *playlist, const struct standing *standings);

/* The first map that has not been won, or else the last. */
int32_t playlist_next(const struct playlist *playlist, const struct standing *standings);

#endif
