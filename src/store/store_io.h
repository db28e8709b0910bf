/* How the rest of this folder reads and lists a home's files, and what it says when it
 * cannot. Every path may be NULL, as it is when there is no home folder. */
#ifndef FOOTPAD_STORE_STORE_IO_H
#define FOOTPAD_STORE_STORE_IO_H

#include <stdbool.h>
#include <stdint.h>

#include "store/home.h"

/* A path beneath the home's state, which the caller frees. */
char *store_path(const struct home *home, const char *format, ...) PRINTF_LIKE(2, 3);

/* How messages name a file: a hosted player is not shown the host's folders. */
const char *store_shown(const struct home *home, const char *path);

enum finding {
    FINDING_SOUND,
    FINDING_ABSENT,      /* or damaged, and now set aside */
    FINDING_UNTOUCHABLE, /* newer, unreadable, or damaged and stuck there: write nothing over it */
};

typedef enum stored_state store_parser(struct span bytes, void *result, struct report *report);

/* Hands the file to the parser. All but a sound or missing file leaves a message. */
enum finding store_read(struct home *home, const char *path, store_parser *parse, void *result);

/* The same for a file that was on a list, so that its being gone is worth a message too. */
bool store_open(struct home *home, const char *path, store_parser *parse, void *result);

/* The sound files of one kind in a folder, by name, going by their heads alone. */
struct listing store_list(struct home *home, const char *folder, enum stored_kind kind);

void listing_add(struct listing *listing, struct entry entry);
void listing_sort(struct listing *listing, int (*compare)(const void *, const void *));

/* Orders entries for listing_sort. */
int entry_newest_first(const void *a, const void *b);

#endif
