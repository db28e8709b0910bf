/* A screen as a grid of styled characters. view/ draws into one, and term/ shows it.
 *
 * A style says what a character means. What it looks like in each colour mode is the theme's
 * business, and the characters alone must be enough to play by. */
#ifndef FOOTPAD_BASE_CELL_H
#define FOOTPAD_BASE_CELL_H

#include <stdint.h>

/* The colour of a character. */
enum ink {
    INK_TEXT,
    INK_FAINT,
    INK_BRIGHT,
    INK_ACCENT, /* titles and the keys in hints */
    INK_GOOD,
    INK_WARY,
    INK_DANGER,
    INK_PLAYER,
    INK_SEEKER,
    INK_GUARD,
    INK_GHOST,
    INK_LOOT,
    INK_BEAM,
    INK_NOISE,
    INK_WALL,
    INK_TIMBER, /* doors and crates */
    INK_GLASS,
    INK_MEMORY, /* anything remembered but not in sight */
    INK_STONE,  /* the five surfaces, in the order of enum surface */
    INK_GRASS,
    INK_WOOD,
    INK_CARPET,
    INK_WATER,
    INK_COUNT
};

/* What is behind it. */
enum paper {
    PAPER_NIGHT,
    PAPER_PANEL,
    PAPER_CHOSEN, /* a menu's cursor */
    PAPER_BODY,   /* the ink's own colour, with the character dark on it; never under a blank */
    PAPER_WALL,
    PAPER_LIT,
    PAPER_BEAM,
    PAPER_GAZE,
    PAPER_ALARM, /* a hunting gaze, an aim, a wound */
    PAPER_COUNT
};

struct cell {
    char glyph;    /* printable ASCII */
    uint8_t ink;   /* enum ink */
    uint8_t paper; /* enum paper */
};

struct canvas {
    int32_t width, height;
    struct cell *cells; /* in reading order */
};

enum colors { COLORS_AUTO, COLORS_256, COLORS_8, COLORS_NONE, COLORS_COUNT };

extern const char *const colors_names[COLORS_COUNT + 1];

/* Makes a canvas, which may be {0}, this size and blank. */
void canvas_reset(struct canvas *canvas, int32_t width, int32_t height);
void canvas_free(struct canvas *canvas);

/* The glyph, or '?' for one that could upset a terminal. */
static inline char cell_printable(struct cell cell)
{
    return (char)(cell.glyph >= ' ' && cell.glyph <= '~' ? cell.glyph : '?');
}

/* Does nothing beyond the edges. */
static inline void canvas_put(struct canvas *canvas, int32_t x, int32_t y, struct cell cell)
{
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height)
        canvas->cells[y * canvas->width + x] = cell;
}

#endif
