/* What the house's people, things and places are called in speech and in the debrief: by the names
 * that the map gives them, or else by what and where they are. */
#ifndef FOOTPAD_VIEW_NAMING_H
#define FOOTPAD_VIEW_NAMING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "game/level.h"

/* "Seeker", "Guard" or "Ghost". */
const char *enemy_title(enum enemy_kind kind);

/* For a label: "Old Tom", or else "Guard". */
const char *enemy_short_name(const struct level *level, int32_t id);

/* What an enemy is doing, as a player would put it: "coming to look". */
const char *enemy_state_words(enum enemy_state state);

/* Capitalises the letter at that offset, where a name has been put to begin a sentence. */
void naming_capitalise(struct text *text, size_t at);

/* What a sentence is about. */
struct subject {
    const struct level *level;
    struct point at; /* of the thing and the place, or NOWHERE if the sentence names neither */
    int32_t enemy;
    int32_t key;
};

/* Adds the pattern with these filled in, capitalising one that begins a sentence:
 *
 *     $t  the thing on the tile: "the Ashby pearls", "the brass key", "the prize"
 *     $p  the place: "the servants' hall", "the north wing". It may be a terrace, so not "in $p"
 *     $e  the enemy: "Old Tom", "the Guard", or where there are several, "the Guard G2"
 *     $c  the enemy as a colleague would put it: "Old Tom", "a Guard"
 *     $k  the key: "the brass key"
 *
 * With `plainly`, the map's names, which may be of any length, are not used. */
void naming_fill(const char *pattern, struct subject subject, bool plainly, struct text *out);

#endif
