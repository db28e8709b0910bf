/* A list to choose from, with a note and perhaps a picture for the chosen row. */
#ifndef FOOTPAD_VIEW_MENU_H
#define FOOTPAD_VIEW_MENU_H

#include <stdbool.h>
#include <stdint.h>

#include "view/pen.h"

struct menu_row {
    char *label;
    char *detail; /* at the right; where room is short it loses its last parts, split at "  " */
    char *note;   /* beneath the list, while the cursor is on the row */
    int32_t value;
    bool is_heading;
    bool has_plain_keys; /* the menu's second verb does not apply to it */
};

/* Start from {.title = ...}. */
struct menu {
    const char *title;
    struct menu_row *rows;
    int32_t count;
    int32_t cursor;
    const char *if_empty;
    struct key_hints keys, plain_keys;
    char aside[32];      /* at the right of the title */
    int32_t width;       /* of the list, if less than usual */
    enum ink detail_ink; /* faint unless set */

    /* If not NULL, it fills a box beside or beneath the list, where the screen has room. */
    void (*draw_preview)(struct canvas *canvas, struct box box, const struct menu *menu);
    const void *subject; /* for those who draw it */
};

/* The strings are copied. */
void menu_add(struct menu *menu, int32_t value, const char *label, const char *detail,
              const char *note);
void menu_add_heading(struct menu *menu, const char *label);

/* Drops the rows, but keeps the cursor's place for when they are added anew. */
void menu_clear(struct menu *menu);

/* Moves by this many rows and past any heading. One step off either end wraps round. */
void menu_move(struct menu *menu, int32_t rows);

/* The value of the row under the cursor, or -1. */
int32_t menu_value(const struct menu *menu);

/* Both leave the cursor on the chosen row. The first is a whole screen, and the second all but the
 * title and the keys. */
void menu_draw(struct canvas *canvas, const struct menu *menu);
void menu_draw_body(struct canvas *canvas, struct box box, const struct menu *menu);

#endif
