/* A map's grid as its author wrote it, and the shapes that can be drawn on it. Drawing stops at the
 * sheet's edges, and leaves alone a tile that has the glyph already, however that is written. */
#ifndef FOOTPAD_EDIT_SHEET_H
#define FOOTPAD_EDIT_SHEET_H

#include <stdbool.h>
#include <stdint.h>

#include "edit/move.h"

struct sheet_mark {
    uint32_t character; /* as written; 0 for one that has just been drawn */
    char glyph;         /* the standard glyph that it stands for; 0 if there is none */
};

struct sheet {
    int32_t width, height;
    struct sheet_mark *marks; /* in reading order */
};

static inline struct rect sheet_rect(const struct sheet *sheet)
{
    return (struct rect){{0, 0}, {sheet->width - 1, sheet->height - 1}};
}

static inline bool sheet_contains(const struct sheet *sheet, struct point p)
{
    return rect_contains(sheet_rect(sheet), p);
}

/* `p` must be on the sheet. */
static inline struct sheet_mark *sheet_mark(const struct sheet *sheet, struct point p)
{
    return &sheet->marks[p.y * sheet->width + p.x];
}

/* Beyond the sheet is wall. */
static inline char sheet_glyph(const struct sheet *sheet, struct point p)
{
    return *(sheet_contains(sheet, p) ? &sheet_mark(sheet, p)->glyph : "#");
}

/* The first tile that has the glyph, or NOWHERE. */
struct point sheet_find(const struct sheet *sheet, char glyph);

/* A new sheet of any part of this one, or of more than all of it. */
struct sheet sheet_cut(const struct sheet *sheet, struct rect rect);
void sheet_free(struct sheet *sheet);

void sheet_draw(struct sheet *sheet, struct point p, char glyph);
void sheet_draw_line(struct sheet *sheet, struct point from, struct point to, char glyph);
void sheet_draw_outline(struct sheet *sheet, struct rect rect, char glyph);
void sheet_draw_block(struct sheet *sheet, struct rect rect, char glyph);

/* Walls round a floor. Doors and windows in its walls stay, and so do the things that stand in it.
 */
void sheet_draw_room(struct sheet *sheet, struct rect rect, char floor);

/* Draws on every tile of the same glyph that can be reached without a diagonal step. */
void sheet_fill(struct sheet *sheet, struct point p, char glyph);

/* Leaves the floor that lies round about. The map's outer wall stays. */
void sheet_erase(struct sheet *sheet, struct rect rect);

/* Draws `piece`, which was cut from `move->from`, where the move takes it. */
void sheet_stamp(struct sheet *sheet, const struct sheet *piece, const struct rect_move *move);

/* Whether it is a door, a window or the like. */
bool glyph_is_set_in_wall(char glyph);

/* Whether a tile drawn so is part of a room. */
bool glyph_is_in_room(char glyph);

#endif
