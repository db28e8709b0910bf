/* Brings a 256-colour screen up to date in about half the bytes that refresh() takes.
 *
 * refresh() goes row by row and names both colours at each change of either, in some 21 bytes, so
 * most of a turning cone is colour codes. A patch sends the changed cells colour by colour, in
 * ncurses's own sequences for the terminal. Start from {0}. */
#ifndef FOOTPAD_TERM_PATCH_H
#define FOOTPAD_TERM_PATCH_H

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"
#include "base/geometry.h"
#include "base/text.h"
#include "term/theme.h"

struct patch {
    uint64_t *changes; /* a cell's colours in the high half, and its index in the low */
    int32_t count;
    struct text bytes;
    bool is_writing;     /* the terminal has the cursor and shade below, not those of ncurses */
    struct point cursor; /* NOWHERE if it is not known */
    struct shade shade;
};

/* Whether the terminal that ncurses has open is one that patches can be written for. */
bool patch_suits_terminal(void);

void patch_free(struct patch *patch);

/* Notes that the cell at this index of the screen has become `cell`. */
void patch_add(struct patch *patch, int32_t index, struct cell cell);

/* The bytes that show the noted cells of the screen. They are good until the next call. */
const char *patch_write(struct patch *patch, const struct canvas *screen);

/* Send this before ncurses writes again. It puts back pair 0's colours, and the cursor at the top
 * left, which is where ncurses must have left it. */
const char *patch_hand_back(struct patch *patch);

#endif
