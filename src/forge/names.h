/* Names and briefings. */
#ifndef FOOTPAD_FORGE_NAMES_H
#define FOOTPAD_FORGE_NAMES_H

#include <stdint.h>

#include "base/random.h"
#include "base/text.h"

/* Each of these returns a new string. */
char *names_house(struct random *random, int32_t tier);

/* The rooms are named as in "library". Both are NULL for a place that has no one locked room. */
char *names_briefing(struct random *random, const char *vault, const char *key_room);

/* One of a list that ends with NULL. */
const char *names_pick(struct random *random, const char *const *words);

/* Deals out a list with no repeats until it is used up. `first` is any number, the same each time.
 */
const char *names_deal(const char *const *words, uint32_t first, int32_t nth);

/* As in "Rookmere" and "Pettigrew". The first is a new string. */
char *names_place(struct random *random);
const char *names_surname(uint32_t first, int32_t nth);

struct blank {
    const char *name, *value; /* "room", for {room} */
};

/* Adds the text with its blanks filled in. The list ends with an empty blank. */
void names_fill(const char *text, const struct blank *blanks, struct text *out);

#endif
