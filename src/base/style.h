/* What a cell means. view/ picks an ink and a paper, and term/theme alone says how they look in
 * each colour mode. The characters alone must be enough to play by. */
#ifndef FOOTPAD_BASE_STYLE_H
#define FOOTPAD_BASE_STYLE_H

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

enum colors { COLORS_AUTO, COLORS_FULL, COLORS_256, COLORS_8, COLORS_NONE, COLORS_COUNT };

extern const char *const colors_names[COLORS_COUNT + 1];

#endif
